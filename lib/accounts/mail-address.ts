import type { NewJob } from "@/db/queries/jobs";
import type { Context } from "@/lib/base/context";
import { job } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { withinLimits } from "@/lib/base/throttle";
import { DAY } from "@/lib/base/time";
import type { Email } from "./email-schema";
import { findLink } from "./links";
import type { Viewer } from "./sessions";
import { confirmIdentity, type NeedsPassword } from "./sign-in";

/** The mail that asks to confirm an address, unless so many were asked for that it would be a nuisance. */
export async function confirmationJob(
  context: Context,
  userId: string,
  email: string,
): Promise<NewJob | undefined> {
  const limits = [email, userId].map((subject) => ({ of: ["confirm", subject], most: 10, per: DAY }));
  return (await withinLimits(context, ...limits))
    ? job("confirm-mail", { userId, email }, context.now())
    : undefined;
}

/**
 * Needs the password, because the address can reset it. A confirmed address stays in use until the new one is
 * confirmed, and is told. Saving an unconfirmed address again, or giving no `email`, sends a new link.
 */
export async function changeEmail(
  context: Context,
  viewer: Viewer,
  input: NeedsPassword & { readonly email?: Email },
  address: string,
): Promise<Outcome<{ isSent: boolean }>> {
  if (!offersMail(context.settings)) return refuse("no-mail");
  const user = await confirmIdentity(context, viewer, input, address);
  if (isRefusal(user)) return user;
  const { setEmail, setPendingEmail } = context.store.credentials;
  const { email = user.pendingEmail ?? user.email } = input;
  const confirmed = user.emailConfirmed ? user.email : null;
  if (email === null || email === confirmed) {
    await (email === null ? setEmail : setPendingEmail)(user.id, null, []);
    return { isSent: false };
  }

  const confirmation = await confirmationJob(context, user.id, email);
  if (!confirmation) return refuse("too-often");
  const warnings =
    confirmed && email !== user.pendingEmail
      ? [job("new-address-mail", { userId: user.id, email: confirmed, newEmail: email }, context.now())]
      : [];
  await (confirmed ? setPendingEmail : setEmail)(user.id, email, [confirmation, ...warnings]);
  return { isSent: true };
}

export async function confirmEmail(context: Context, token: string): Promise<Outcome<null>> {
  const found = await findLink(context, token, "confirm");
  return found && (await context.store.credentials.confirmEmail(found.link)) ? null : refuse("bad-link");
}
