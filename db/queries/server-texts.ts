import { sql } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";

type Row = Tables["serverTexts"]["$inferSelect"];
/** One that was never written is empty. */
export type ServerTexts = Readonly<Record<Row["name"], string>>;

const NONE: ServerTexts = { name: "", notice: "", imprint: "", privacy: "" };
/** Every page needs them, so another process's change may take this long to show. */
const CACHED_MS = 5000;

export function serverTextQueries({ orm, tables: { serverTexts } }: Database) {
  let cached: { readonly at: number; readonly texts: ServerTexts } | undefined;
  return {
    read: async (now: number): Promise<ServerTexts> => {
      if (cached && Math.abs(now - cached.at) < CACHED_MS) return cached.texts;
      const rows = await orm.select().from(serverTexts);
      const texts = { ...NONE, ...Object.fromEntries(rows.map(({ name, text }) => [name, text])) };
      cached = { at: now, texts };
      return texts;
    },
    write: async (rows: readonly Row[]): Promise<void> => {
      await orm
        .insert(serverTexts)
        .values([...rows])
        .onConflictDoUpdate({ target: serverTexts.name, set: { text: sql`excluded.text` } });
      cached = undefined;
    },
  };
}
