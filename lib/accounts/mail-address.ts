import { z } from "zod";
import type { NewJob } from "@/db/queries/jobs";
import type { Context } from "@/lib/base/context";
import { type Fields, parseInput } from "@/app/_web/fields";
import { job } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { DAY } from "@/lib/base/time";
import { findLink } from "./links";
import type { Viewer } from "./sessions";
import { checkOwnPassword } from "./sign-in";
import { withinLimits } from "@/lib/base/throttle";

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
  .optional()
  .transform((email) => email || null);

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
  fields: Fields,
  address: string,
): Promise<Outcome<{ isSent: boolean }>> {
  if (!offersMail(context.settings)) return refuse("no-mail");
  const input = parseInput(z.object({ email: emailSchema }), fields);
  if (isRefusal(input)) return input;
  const user = await checkOwnPassword(context, viewer, fields, address);
  if (isRefusal(user)) return user;
  if (input.email === user.email && user.emailConfirmed) return { isSent: false };

  const confirmation = input.email === null ? null : await confirmationJob(context, user.id, input.email);
  if (confirmation === undefined) return refuse("too-often");
  await context.store.users.setEmail(user.id, input.email, confirmation ? [confirmation] : []);
  return { isSent: confirmation !== null };
}

export async function confirmEmail(context: Context, { token }: Fields): Promise<Outcome<null>> {
  const found = await findLink(context, token, "confirm");
  return found && (await context.store.users.confirmEmail(found.link)) ? null : refuse("bad-link");
}
