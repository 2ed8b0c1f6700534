import { hasJustSignedOut, signOutEverywhere } from "@/lib/accounts/account";

import { looseName } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import { confirmIdentity, type NeedsPassword } from "@/lib/accounts/sign-in";
import type { Context } from "@/lib/base/context";
import type { Payloads } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { leaveAllClubs } from "@/lib/clubs/membership";
import { withdraw } from "@/lib/play/withdraw";

/** Opponents keep their games, with the name gone. If this stops halfway, the account is still there to try again. */
export async function removeAccount(context: Context, userId: string): Promise<void> {
  await context.store.credentials.signOutEverywhere(userId);
  await leaveAllClubs(context, userId);
  await withdraw(context, userId);
  await context.store.deletion.anonymise(userId, await waitingMails(context, userId));
}

async function waitingMails({ store: { users, deletion } }: Context, userId: string): Promise<string[]> {
  const user = await users.byId(userId);
  const typed = [user?.name, user?.email].flatMap((text) => (text ? looseName(text) : []));
  return (await deletion.accountMails()).flatMap(({ key, payload }) => {
    // Only `job` writes payloads, each under its own kind.
    const mail = payload as Payloads["confirm-mail" | "reset-mail"];
    return ("userId" in mail ? mail.userId === userId : typed.includes(looseName(mail.account))) ? key : [];
  });
}

export async function deleteOwnAccount(
  context: Context,
  viewer: Viewer,
  command: NeedsPassword & { readonly isSure?: boolean },
  address: string,
): Promise<Outcome<null>> {
  // A guest has no password to be asked for.
  if (viewer.isGuest && !command.isSure) return refuse("delete-unconfirmed");
  const user = viewer.isGuest ? viewer : await confirmIdentity(context, viewer, command, address);
  // The other half of a double tap may have deleted the password first.
  if (isRefusal(user)) return (await hasJustSignedOut(context)) ? null : user;
  await signOutEverywhere(context, viewer);
  await removeAccount(context, user.id);
  return null;
}
