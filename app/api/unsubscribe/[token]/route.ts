import { redirect } from "next/navigation";
import { unsubscribe } from "@/lib/notify/unsubscribe";
import { isRefusal, wordRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";

interface Route {
  readonly params: Promise<{ token: string }>;
}

/** One-click unsubscribe, as RFC 8058 has it. */
export async function POST(_: Request, { params }: Route): Promise<Response> {
  const outcome = await unsubscribe(scope().context, (await params).token);
  return isRefusal(outcome)
    ? new Response(wordRefusal(outcome.refused), { status: 400 })
    : new Response("Unsubscribed.");
}

/** Mail scanners fetch links, so a GET only leads to the page that asks. */
export async function GET(_: Request, { params }: Route): Promise<never> {
  redirect(`/unsubscribe/${encodeURIComponent((await params).token)}`);
}
