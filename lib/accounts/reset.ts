import type { Context } from "@/lib/base/context";
import { job } from "@/lib/base/job";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";

import { findLink, issuePass, type Pass } from "./links";
import { looseName } from "./names";
import { hashPassword, type NewPassword } from "./passwords";

/** The account is looked up later, in the job, so neither the answer nor its timing says who has one. */
export async function requestReset(
  context: Context,
  { account, next }: { readonly account: string; readonly next?: string },
  address: string,
): Promise<Outcome<null>> {
  if (!offersMail(context.settings)) return refuse("no-mail");
  const limits = [
    { of: ["reset", looseName(account)], most: 5, per: HOUR },
    { of: ["reset-from", address], most: 30, per: HOUR },
  ];
  if (!(await withinLimits(context, ...limits))) return refuse("too-often");
  await context.store.jobs.add([job("reset-mail", { account, next, at: context.now() }, context.now())]);
  return null;
}

export async function resetPassword(
  context: Context,
  input: { readonly token: string; readonly password: NewPassword },
): Promise<Outcome<Pass>> {
  const found = await findLink(context, input.token, "reset");
  if (!found) return refuse("bad-link");
  if (found.user.suspendedAt !== null) return refuse("suspended");
  const isSet = await context.store.credentials.setPassword(
    found.user.id,
    await hashPassword(input.password),
    {
      link: found.link,
    },
  );
  return isSet ? issuePass(context, found.user.id) : refuse("bad-link");
}
