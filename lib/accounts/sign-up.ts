import type { Identity } from "@/db/queries/identities";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { submissionIds } from "@/lib/base/submission";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { findUser, isTaken } from "./find";
import { issuePass, type Pass } from "./links";
import { confirmationJob, type Email } from "./mail-address";
import { looseName, type Name, nameKey } from "./names";
import { hashPassword, type NewPassword } from "./passwords";

export type NewAccount = {
  readonly username: Name;
  readonly email: Email;
  readonly timeZone: string;
} & ({ readonly password: NewPassword } | { readonly identity: Identity });

export async function signUp(context: Context, input: NewAccount, address: string): Promise<Outcome<Pass>> {
  const ids = submissionIds(context);
  // The name may have been taken by this very form, a moment ago.
  const taken = async (): Promise<Outcome<Pass>> => {
    const holder = await findUser(context, input.username, "same");
    return holder && ids.includes(holder.id)
      ? issuePass(context, holder.id)
      : refuse("name-taken", "username");
  };
  if (await isTaken(context, input.username)) return taken();
  if (
    !(await withinLimits(context, {
      of: ["sign-up", address],
      most: context.settings.SIGN_UPS_PER_HOUR,
      per: HOUR,
    }))
  ) {
    return refuse("too-many-sign-ups");
  }

  const [id] = ids;
  const passwordHash = "password" in input ? await hashPassword(input.password) : null;
  const email = offersMail(context.settings) ? input.email : null;
  const confirmation = email === null ? undefined : await confirmationJob(context, id, email);
  const created = await context.store.users.create(
    {
      id,
      name: input.username,
      nameKey: nameKey(input.username),
      looseName: looseName(input.username),
      passwordHash,
      email,
      timeZone: input.timeZone,
      createdAt: context.now(),
    },
    confirmation ? [confirmation] : [],
    "identity" in input ? input.identity : undefined,
  );
  return created ? issuePass(context, id) : taken();
}
