import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { closestNamed, looseName, nameKey } from "./names";
import { retiredLike } from "./retired-names";

/** No name is nearly so long. */
const MAX_TYPED = 200;

async function namedLike({ store }: Context, typed: string): Promise<User[]> {
  return typed.length > MAX_TYPED ? [] : store.users.byLooseName(looseName(typed));
}

/** The account with this name, however it is typed. What cannot be undone asks for the same name, and takes no guess. */
export async function findUser(
  context: Context,
  typed: string,
  reach: "same" | "loose" = "loose",
): Promise<User | undefined> {
  return closestNamed(await namedLike(context, typed), typed, reach);
}

/** For signing in, where a name that the operator took away still works: its owner may not know the new one. */
export async function findOwnAccount(context: Context, typed: string): Promise<User | undefined> {
  const candidates = (await namedLike(context, typed)).map((user) => ({ name: user.name, user }));
  for (const { userId, name } of await retiredLike(context, typed)) {
    const user = userId === null ? undefined : await context.store.users.byId(userId);
    if (user && name && !user.isGuest && !candidates.some((one) => nameKey(one.name) === nameKey(name)))
      candidates.push({ name, user });
  }
  return closestNamed(candidates, typed, "loose")?.user;
}

export async function isTaken(context: Context, name: string): Promise<boolean> {
  return (await namedLike(context, name)).some((user) => nameKey(user.name) === nameKey(name));
}

/** Gives accounts from an earlier release the key by which they are found. */
export async function loosenStoredNames(
  { store: { users } }: Context,
  onProgress?: (done: number) => void,
): Promise<void> {
  for (let named, done = 0; (named = await users.withoutLooseName(2000)).length > 0;) {
    await users.setLooseNames(named.map(({ id, name }) => ({ id, looseName: looseName(name) })));
    onProgress?.((done += named.length));
  }
}
