import { z } from "zod";
import type { Context } from "@/lib/base/context";
import { type Fields, parseInput } from "@/app/_web/fields";
import { job } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { HOUR } from "@/lib/base/time";
import { findUser } from "./find";
import { findLink, issueLink } from "./links";
import { nameKey } from "./names";
import { hashPassword, newPasswordSchema } from "./passwords";
import { openSession, type Session } from "./sessions";
import { withinLimits } from "@/lib/base/throttle";

const requestSchema = z.object({
  account: z
    .string("account-missing")
    .trim()
    .regex(/^\P{Cc}{1,254}$/u, "account-missing"),
});

/** The account is looked up later, in the job, so neither the answer nor its timing says who has one. */
export async function requestReset(
  context: Context,
  fields: Fields,
  address: string,
): Promise<Outcome<null>> {
  if (!offersMail(context.settings)) return refuse("no-mail");
  const input = parseInput(requestSchema, fields);
  if (isRefusal(input)) return input;
  const limits = [
    { of: ["reset", nameKey(input.account)], most: 5, per: HOUR },
    { of: ["reset-from", address], most: 30, per: HOUR },
  ];
  if (!(await withinLimits(context, ...limits))) return refuse("too-often");
  await context.store.jobs.add([job("reset-mail", input, context.now())]);
  return null;
}

/** For the operator, who passes the link on by other means. */
export async function resetLinkFor(context: Context, name: string): Promise<Outcome<string>> {
  const user = await findUser(context, name);
  return user ? issueLink(context, user.id, "reset") : refuse("no-such-player");
}

export async function resetPassword(context: Context, fields: Fields): Promise<Outcome<Session>> {
  const found = await findLink(context, fields.token, "reset");
  if (!found) return refuse("bad-link");
  const input = parseInput(z.object({ password: newPasswordSchema }), fields);
  if (isRefusal(input)) return input;
  const isSet = await context.store.users.setPassword(found.user.id, await hashPassword(input.password), {
    link: found.link,
  });
  return isSet ? openSession(context, found.user.id) : refuse("bad-link");
}
