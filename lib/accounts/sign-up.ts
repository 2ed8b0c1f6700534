import type { Identity } from "@/db/queries/identities";
import { type Context, newId } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { offersMail } from "@/lib/base/settings";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { issuePass, type Pass } from "./links";
import { confirmationJob, type Email } from "./mail-address";
import { type Name, nameKey } from "./names";
import { hashPassword, type NewPassword } from "./passwords";

export type NewAccount = {
  readonly username: Name;
  readonly email: Email;
  readonly timeZone: string;
} & ({ readonly password: NewPassword } | { readonly identity: Identity });

export async function signUp(context: Context, input: NewAccount, address: string): Promise<Outcome<Pass>> {
  const key = nameKey(input.username);
  if (await context.store.users.byNameKey(key)) return refuse("name-taken", "username");
  if (
    !(await withinLimits(context, {
      of: ["sign-up", address],
      most: context.settings.SIGN_UPS_PER_HOUR,
      per: HOUR,
    }))
  ) {
    return refuse("too-many-sign-ups");
  }

  const id = newId(context);
  const passwordHash = "password" in input ? await hashPassword(input.password) : null;
  const email = offersMail(context.settings) ? input.email : null;
  const confirmation = email === null ? undefined : await confirmationJob(context, id, email);
  const created = await context.store.users.create(
    {
      id,
      name: input.username,
      nameKey: key,
      passwordHash,
      email,
      timeZone: input.timeZone,
      createdAt: context.now(),
    },
    confirmation ? [confirmation] : [],
    "identity" in input ? input.identity : undefined,
  );
  if (!created) return refuse("name-taken", "username");
  return issuePass(context, id);
}
