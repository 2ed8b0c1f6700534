import { customType } from "drizzle-orm/sqlite-core";

/** For a time, or any number that outgrows 32 bits. To SQLite it is an integer like any other, but not to PostgreSQL. */
export const bigint = customType<{ data: number }>({ dataType: () => "integer" });
