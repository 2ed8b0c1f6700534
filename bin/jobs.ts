import type { Context } from "@/lib/base/context";
import { plural } from "@/lib/base/plural";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { describeJobs, retryJobs } from "@/lib/owner/jobs";
import { TERMINAL } from "@/lib/owner/operator";

export async function listJobs({ store }: Context): Promise<string[]> {
  const lines = describeJobs(await store.jobs.failing());
  return lines.length > 0
    ? [...lines, "Once the cause is mended, run mini-dice jobs --retry."]
    : ["No job is failing."];
}

export async function retryAll(context: Context): Promise<Outcome<string[]>> {
  const count = await retryJobs(context, TERMINAL);
  return isRefusal(count) ? count : [`${plural(count, "job")} will be tried again as soon as a server runs.`];
}
