import type { Context } from "../context";
import type { Fields } from "../input";
import { withdraw } from "../play/withdraw";
import { isRefusal, type Outcome, refuse } from "../refusals";
import { findUser } from "./find";
import type { Viewer } from "./sessions";
import { checkOwnPassword } from "./sign-in";

/** Opponents keep their games, with the name gone. If this stops halfway, the account is still there to try again. */
export async function removeAccount(context: Context, userId: string): Promise<void> {
  await context.store.users.signOutEverywhere(userId);
  await withdraw(context, userId);
  await context.store.users.anonymise(userId);
}

export async function deleteOwnAccount(
  context: Context,
  viewer: Viewer,
  fields: Fields,
  address: string,
): Promise<Outcome<null>> {
  const user = await checkOwnPassword(context, viewer, fields, address);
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
