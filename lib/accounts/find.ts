import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { nameKey, nameSchema } from "./names";

/** The account with this name, however it is typed. */
export async function findUser(context: Context, typed: string): Promise<User | undefined> {
  // PostgreSQL throws on a NUL, so text that can be nobody's name is not sent to the database.
  return nameSchema.safeParse(typed).success ? context.store.users.byNameKey(nameKey(typed)) : undefined;
}

/** Gives accounts from an earlier release the key by which they are found. */
export async function loosenStoredNames({ store: { users } }: Context): Promise<void> {
  for (let named; (named = await users.withoutLooseName(500)).length > 0;)
    await users.setLooseNames(named.map(({ id, name }) => ({ id, looseName: nameKey(name) })));
}
