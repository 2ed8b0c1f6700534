import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import { checkOwner, type Guarded } from "@/lib/accounts/sign-in";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withdraw } from "@/lib/play/withdraw";

/** Opponents keep their games, with the name gone. If this stops halfway, the account is still there to try again. */
export async function removeAccount(context: Context, userId: string): Promise<void> {
  await context.store.users.signOutEverywhere(userId);
  await withdraw(context, userId);
  await context.store.users.anonymise(userId);
}

export async function deleteOwnAccount(
  context: Context,
  viewer: Viewer,
  command: Guarded,
  address: string,
): Promise<Outcome<null>> {
  const user = await checkOwner(context, viewer, command, address);
  if (isRefusal(user)) return user;
  await removeAccount(context, user.id);
  return null;
}

/** For the operator. Gives the name as the account had it. */
export async function removeAccountNamed(context: Context, name: string): Promise<Outcome<string>> {
  const user = await findUser(context, name);
  if (!user) return refuse("no-such-player");
  await removeAccount(context, user.id);
  return user.name;
}
