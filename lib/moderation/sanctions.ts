import type { Sanction } from "@/db/queries/sanctions";
import type { User } from "@/db/queries/users";
import { type Context, isId, newId } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { findUser, isTaken } from "@/lib/accounts/find";
import { looseName, type Name, nameKey } from "@/lib/accounts/names";
import { isBarred, retiredHash, retiredLike } from "@/lib/accounts/retired-names";
import type { Viewer } from "@/lib/accounts/sessions";

// What the operator can do about a user, short of deleting them. Each can be lifted.

/** By id, which is all that tells guests apart, or by an account's very name. The id comes first, since anyone can take one as a name. */
export async function findSubject(context: Context, typed: string): Promise<User | undefined> {
  return (
    (isId(typed) ? await context.store.users.byId(typed) : undefined) ?? findUser(context, typed, "same")
  );
}

/** False when that is how it was already. */
export async function setSanction(
  context: Context,
  user: User,
  sanction: Sanction,
  isInForce: boolean,
): Promise<boolean> {
  if ((user[sanction] !== null) === isInForce) return false;
  await context.store.sanctions.set(user.id, sanction, isInForce ? context.now() : null);
  return true;
}

function nameColumns({ isGuest }: User, name: string): Pick<User, "name" | "nameKey" | "looseName"> {
  return { name, nameKey: isGuest ? null : nameKey(name), looseName: isGuest ? null : looseName(name) };
}

export async function renameUser(context: Context, user: User, name: Name): Promise<Outcome<null>> {
  const hash = retiredHash(user.name);
  if (!user.isGuest && (await isTaken(context, name))) return refuse("name-taken");
  if (retiredHash(name) === hash || (await isBarred(context, name))) return refuse("name-retired");
  const retires = { id: newId(context), hash, userId: user.id, name: user.name, at: context.now() };
  return (await context.store.sanctions.rename(user, nameColumns(user, name), { retires }))
    ? null
    : refuse("name-taken");
}

/** Gives back the name that was last taken away. Null when none was. */
export async function restoreName(context: Context, user: User): Promise<Outcome<string | null>> {
  const [restores] = await context.store.sanctions.retiredFrom(user.id);
  if (typeof restores?.name !== "string") return null;
  const isDone = await context.store.sanctions.rename(user, nameColumns(user, restores.name), { restores });
  return isDone ? restores.name : refuse("name-taken");
}

/** The one user from whom this name was taken. */
export async function formerHolder(context: Context, name: string): Promise<User | undefined> {
  const [userId, ...others] = (await retiredLike(context, name)).flatMap((retired) => retired.userId ?? []);
  return userId && others.length === 0 ? context.store.users.byId(userId) : undefined;
}

/** Opens a retired name to all again, once its user is deleted. False when there is no such name. */
export async function releaseName(context: Context, name: string): Promise<boolean> {
  const released = (await retiredLike(context, name)).map(({ hash }) =>
    context.store.sanctions.release(hash),
  );
  return (await Promise.all(released)).includes(true);
}

export function acknowledgeName({ store }: Context, viewer: Viewer): Promise<void> {
  return store.sanctions.acknowledgeNewName(viewer.id);
}
