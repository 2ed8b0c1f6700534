// The commands about one player. Each finds who is meant, calls the owner's use case, and words what came of it.
import type { Sanction } from "@/db/queries/sanctions";
import type { User } from "@/db/queries/users";
import { findUser } from "@/lib/accounts/find";
import { nameSchema } from "@/lib/accounts/names";
import type { Context } from "@/lib/base/context";
import { OperatorError } from "@/lib/base/operator-error";
import { publicLink } from "@/lib/base/public-link";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { findSubject, formerHolder } from "@/lib/moderation/sanctions";
import { TERMINAL } from "@/lib/owner/operator";
import {
  freeName,
  giveNameBack,
  removePlayer,
  renamePlayer,
  resetPathFor,
  sanctionPlayer,
} from "@/lib/owner/player-deeds";
import { setOwner } from "@/lib/owner/role";
import { isRefusalCode } from "@/lib/words/words";

const STATES: Readonly<Record<Sanction, string>> = { silencedAt: "silenced", suspendedAt: "suspended" };

/** Quoted, so that no name can pass for the words around it. */
export function describeUser({ id, name, isGuest }: Pick<User, "id" | "name" | "isGuest">): string {
  return `${isGuest ? "guest" : "account"} ${JSON.stringify(name)} (${id})`;
}

function describeChange(
  user: User,
  state: string,
  isOn: boolean,
  hasChanged: Outcome<boolean>,
): Outcome<string> {
  const [changed, unchanged] = isOn ? ["is now", "was already"] : ["is no longer", "was not"];
  return isRefusal(hasChanged)
    ? hasChanged
    : `The ${describeUser(user)} ${hasChanged ? changed : unchanged} ${state}.`;
}

async function subject(context: Context, typed: string): Promise<User> {
  const user = await findSubject(context, typed);
  if (user) return user;
  const renamed = await formerHolder(context, typed);
  throw new OperatorError(
    renamed
      ? `That name was taken from the ${describeUser(renamed)}. Give their present name or their id.`
      : `No account is named ${JSON.stringify(typed)}. For a guest, give the id that mini-dice reports shows.`,
  );
}

export async function applySanction(
  context: Context,
  player: string,
  sanction: Sanction,
  isInForce: boolean,
): Promise<Outcome<string>> {
  const user = await subject(context, player);
  const hasChanged = await sanctionPlayer(context, TERMINAL, { userId: user.id, sanction, isInForce });
  return describeChange(user, STATES[sanction], isInForce, hasChanged);
}

export async function applyRole(context: Context, name: string, isOwner: boolean): Promise<Outcome<string>> {
  const user = await findUser(context, name, "same");
  if (!user) return refuse("no-such-player");
  return describeChange(user, "an owner of this server", isOwner, await setOwner(context, user.id, isOwner));
}

export async function rename(
  context: Context,
  player: string,
  typed: string | undefined,
): Promise<Outcome<string>> {
  const user = await subject(context, player);
  const { data: wanted, error } = nameSchema.optional().safeParse(typed);
  const fault = error?.issues[0]?.message;
  if (fault !== undefined) return refuse(isRefusalCode(fault) ? fault : "name-missing");
  const name = await renamePlayer(context, TERMINAL, { userId: user.id, name: wanted });
  return isRefusal(name) ? name : `The ${describeUser(user)} is now named ${JSON.stringify(name)}.`;
}

export async function liftRename(context: Context, player: string): Promise<Outcome<string>> {
  if ((await freeName(context, TERMINAL, player)) === true)
    return `The name ${JSON.stringify(player)} can be taken again.`;
  const user = await subject(context, player);
  const name = await giveNameBack(context, TERMINAL, { userId: user.id });
  if (name === false) return `The ${describeUser(user)} was not renamed.`;
  return isRefusal(name) ? name : `The ${describeUser(user)} is named ${JSON.stringify(name)} again.`;
}

export async function resetLink(context: Context, name: string): Promise<Outcome<string>> {
  const user = await findUser(context, name);
  const path = user ? await resetPathFor(context, TERMINAL, { userId: user.id }) : refuse("no-such-player");
  return isRefusal(path) ? path : publicLink(context, path);
}

export async function remove(context: Context, name: string): Promise<Outcome<string>> {
  const user = await findUser(context, name, "same");
  if (!user) return refuse("no-such-player");
  return (await removePlayer(context, TERMINAL, { userId: user.id })) ?? `Removed ${user.name}.`;
}
