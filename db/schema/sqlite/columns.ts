import type { NotNull } from "drizzle-orm";
import * as sqlite from "drizzle-orm/sqlite-core";

/** For a time, or any number that outgrows 32 bits. To SQLite it is an integer like any other, but not to PostgreSQL. */
export const bigint = sqlite.customType<{ data: number }>({ dataType: () => "integer" });

export function flag(name: string): NotNull<sqlite.SQLiteBooleanBuilderInitial<string>> {
  return sqlite.integer(name, { mode: "boolean" }).notNull();
}

export function reference(
  name: string,
  table: { readonly id: sqlite.SQLiteColumn },
): NotNull<sqlite.SQLiteTextBuilderInitial<string, [string, ...string[]], number | undefined>> {
  return sqlite
    .text(name)
    .notNull()
    .references(() => table.id);
}
