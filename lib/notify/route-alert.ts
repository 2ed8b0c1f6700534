import type { Context } from "@/lib/base/context";
import { type Alert, job } from "@/lib/base/job";
import { offersMail } from "@/lib/base/settings";
import { SECOND } from "@/lib/base/time";

// Long enough that someone who is looking at the game has moved before their phone buzzes.
const PUSH_DELAY = 10 * SECOND;

/** One job for each channel and device, so that one that fails is tried again alone. */
export async function routeAlert({ store, settings, now }: Context, alert: Alert): Promise<void> {
  const user = await store.users.byId(alert.userId);
  if (!user) return;
  const devices = user.alertByPush ? await store.subscriptions.ofUser(user.id, now()) : [];
  const jobs = devices.map(({ sessionId }) => job("push-alert", { alert, sessionId }, alert.at + PUSH_DELAY));
  if (offersMail(settings) && user.emailConfirmed && user.alertByMail) {
    jobs.push(job("mail-alert", alert, alert.at + settings.MAIL_DELAY_SECONDS * SECOND, user.id));
  }
  await store.jobs.add(jobs);
}
