import { z } from "zod";
import type { NewJob } from "@/db/queries/jobs";
import type { Context } from "@/lib/base/context";
import { job } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { withinLimits } from "@/lib/base/throttle";
import { DAY } from "@/lib/base/time";
import { findLink } from "./links";
import type { Viewer } from "./sessions";
import { checkOwner, type Guarded } from "./sign-in";

/** An address, or null when the field is left empty. */
export const emailSchema = z
  .string("bad-email")
  .trim()
  .toLowerCase()
  .max(254, "bad-email")
  .regex(
    /^$|^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~.-]+@[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)+$/u,
    "bad-email",
  )
  .brand<"Email">()
  .optional()
  .transform((email) => email || null);

export type Email = z.infer<typeof emailSchema>;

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

/** Needs the password, because the address can reset it. Saving an unconfirmed address again sends a new link. */
export async function changeEmail(
  context: Context,
  viewer: Viewer,
  input: Guarded & { readonly email: Email },
  address: string,
): Promise<Outcome<{ isSent: boolean }>> {
  if (!offersMail(context.settings)) return refuse("no-mail");
  const user = await checkOwner(context, viewer, input, address);
  if (isRefusal(user)) return user;
  if (input.email === user.email && user.emailConfirmed) return { isSent: false };

  const confirmation = input.email === null ? null : await confirmationJob(context, user.id, input.email);
  if (confirmation === undefined) return refuse("too-often");
  await context.store.users.setEmail(user.id, input.email, confirmation ? [confirmation] : []);
  return { isSent: confirmation !== null };
}

export async function confirmEmail(context: Context, token: string): Promise<Outcome<null>> {
  const found = await findLink(context, token, "confirm");
  return found && (await context.store.users.confirmEmail(found.link)) ? null : refuse("bad-link");
}
