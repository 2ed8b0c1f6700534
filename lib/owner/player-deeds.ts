import type { Sanction } from "@/db/queries/sanctions";
import type { User } from "@/db/queries/users";
import { isTaken } from "@/lib/accounts/find";
import { issuePath } from "@/lib/accounts/links";
import { type Name, nameSchema } from "@/lib/accounts/names";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { releaseName, renameUser, restoreName, setSanction } from "@/lib/moderation/sanctions";
import { removeAccount } from "@/lib/workflows/remove-account";
import { type Deed, type Operator, perform, TERMINAL } from "./operator";

/** Only a command does these to an owner, so that no page can lock one out or take their account. */
const SPARES_OWNERS: readonly Deed[] = ["suspend", "reset-link", "remove"];

const SANCTION_DEEDS: Readonly<Record<Sanction, readonly [impose: Deed, lift: Deed]>> = {
  silencedAt: ["silence", "lift-silence"],
  suspendedAt: ["suspend", "lift-suspension"],
};

/** Logs the deed unless the work refuses, or says by `false` that it changed nothing. */
function performOn<T>(
  context: Context,
  operator: Operator,
  deed: Deed,
  userId: string,
  work: (user: User) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return perform(context, operator, deed, async (log) => {
    const user = await context.store.users.byId(userId);
    if (!user) return refuse("no-such-player");
    if (user.isOwner && operator !== TERMINAL && SPARES_OWNERS.includes(deed)) return refuse("is-an-owner");
    const outcome = await work(user);
    if (outcome !== false && !isRefusal(outcome)) await log(userId);
    return outcome;
  });
}

/** False when that is how it was already. */
export function sanctionPlayer(
  context: Context,
  operator: Operator,
  {
    userId,
    sanction,
    isInForce,
  }: { readonly userId: string; readonly sanction: Sanction; readonly isInForce: boolean },
): Promise<Outcome<boolean>> {
  return performOn(context, operator, SANCTION_DEEDS[sanction][isInForce ? 0 : 1], userId, (user) =>
    setSanction(context, user, sanction, isInForce),
  );
}

async function plainName(context: Context): Promise<Name> {
  const name = nameSchema.parse(`Player ${10_000 + (context.randomBytes(4).readUInt32BE() % 90_000)}`);
  return (await isTaken(context, name)) ? plainName(context) : name;
}

interface Renaming {
  readonly userId: string;
  /** The name that the page showed. Whoever no longer has it keeps the one that they have, as after a double tap. */
  readonly from?: string;
}

/** Gives the new name, which is a plain one unless it is chosen. */
export function renamePlayer(
  context: Context,
  operator: Operator,
  { userId, name, from }: Renaming & { readonly name?: Name },
): Promise<Outcome<string | false>> {
  return performOn(context, operator, "rename", userId, async (user) => {
    if ((from ?? user.name) !== user.name) return false;
    const given = name ?? (await plainName(context));
    return (await renameUser(context, user, given)) ?? given;
  });
}

/** Gives the name that they have again, or false if none was taken from them. */
export function giveNameBack(
  context: Context,
  operator: Operator,
  { userId, from }: Renaming,
): Promise<Outcome<string | false>> {
  return performOn(
    context,
    operator,
    "restore-name",
    userId,
    async (user) => (from ?? user.name) === user.name && ((await restoreName(context, user)) ?? false),
  );
}

/** For a name that was taken from an account that has since been deleted. False if there is none such. */
export function freeName(context: Context, operator: Operator, name: string): Promise<Outcome<boolean>> {
  return perform(context, operator, "release-name", async (log) => {
    const isFreed = await releaseName(context, name);
    if (isFreed) await log();
    return isFreed;
  });
}

/** The path of a link that the owner passes on by other means. */
export function resetPathFor(
  context: Context,
  operator: Operator,
  { userId }: { readonly userId: string },
): Promise<Outcome<string>> {
  return performOn(context, operator, "reset-link", userId, async ({ isGuest }) =>
    isGuest ? refuse("accounts-only") : issuePath(context, userId, "reset"),
  );
}

export function removePlayer(
  context: Context,
  operator: Operator,
  { userId }: { readonly userId: string },
): Promise<Outcome<null>> {
  return performOn(context, operator, "remove", userId, () =>
    removeAccount(context, userId).then(() => null),
  );
}
