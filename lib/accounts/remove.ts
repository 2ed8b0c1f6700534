import type { Context } from "../context";
import type { Fields } from "../input";
import { withdraw } from "../play/withdraw";
import { isRefusal, type Outcome } from "../refusals";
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
