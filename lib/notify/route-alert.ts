import type { Context } from "@/lib/base/context";
import { type Alert, job } from "@/lib/base/job";
import { SECOND } from "@/lib/base/time";
import { channelsOf } from "./reach";

// Long enough that someone who is looking at the game has moved before their phone buzzes.
const PUSH_DELAY = 10 * SECOND;

/** One job for each channel and device, so that one that fails is tried again alone. */
export async function routeAlert(context: Context, alert: Alert): Promise<void> {
  const { store, settings } = context;
  const user = await store.users.byId(alert.userId);
  if (!user) return;
  const { devices, byMail } = await channelsOf(context, user);
  const jobs = devices.map((sessionId) => job("push-alert", { alert, sessionId }, alert.at + PUSH_DELAY));
  if (byMail) jobs.push(job("mail-alert", alert, alert.at + settings.MAIL_DELAY_SECONDS * SECOND, user.id));
  await store.jobs.add(jobs);
}
