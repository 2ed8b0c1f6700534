import { createHash } from "node:crypto";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import pg from "pg";
import { DATABASE_FILE } from "@/server/data-files";
import type { Environment } from "../server-process";

/** A database of any format, reached past the product, which would migrate it. */
export interface PlainSql {
  readonly run: (statements: string) => Promise<unknown>;
  /** Every table, with its columns. */
  readonly layout: () => Promise<Layout>;
  /** Of a table, which a condition may follow. */
  readonly hasRows: (table: string) => Promise<boolean>;
  /** Changes with any value in these columns. */
  readonly checksum: (table: string, columns: readonly string[]) => Promise<string>;
  readonly close: () => unknown;
}

export type Layout = Readonly<Record<string, readonly string[]>>;

function layoutOf(rows: readonly { name: string; columns: string }[]): Layout {
  return Object.fromEntries(rows.map(({ name, columns }) => [name, columns.split(",")]));
}

const quoted = (column: string): string => `"${column}"`;

function sqliteFile(file: string): PlainSql {
  const client = new Sqlite(file, { fileMustExist: true });
  client.exec("pragma foreign_keys = off; pragma synchronous = off; pragma cache_size = -200000");
  return {
    run: (statements) => Promise.resolve(client.exec(statements)),
    layout: () =>
      Promise.resolve(
        layoutOf(
          client
            .prepare<[], { name: string; columns: string }>(
              "select t.name, group_concat(c.name) as columns from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table' group by t.name",
            )
            .all(),
        ),
      ),
    hasRows: (table) => Promise.resolve(client.prepare(`select 1 from ${table}`).get() !== undefined),
    checksum: (table, columns) => {
      const hash = createHash("sha256");
      const rows = `select group_concat(json_array(${columns.map(quoted).join()})) from ${table} group by ${quoted(columns[0] ?? "")}`;
      for (const text of client.prepare<[], string>(rows).pluck().iterate()) hash.update(text);
      return Promise.resolve(hash.digest("hex"));
    },
    close: () => client.close(),
  };
}

async function postgresUrl(url: string): Promise<PlainSql> {
  const client = new pg.Client(url);
  await client.connect();
  // Turns off the checks of foreign keys, which would take most of the time of a large insert.
  await client.query("set session_replication_role = replica");
  return {
    run: (statements) => client.query(statements),
    layout: async () =>
      layoutOf(
        (
          await client.query<{ name: string; columns: string }>(
            "select table_name as name, string_agg(column_name, ',') as columns from information_schema.columns where table_schema = 'public' group by 1",
          )
        ).rows,
      ),
    hasRows: async (table) => (await client.query(`select 1 from ${table} limit 1`)).rowCount === 1,
    checksum: async (table, columns) =>
      JSON.stringify(
        (
          await client.query(
            `select count(*), sum(hashtext(row(${columns.map(quoted).join()})::text)) from ${table}`,
          )
        ).rows,
      ),
    close: () => client.end(),
  };
}

export async function withPlainSql<T>(
  { DATA_DIR = "", DATABASE_URL }: Environment,
  work: (sql: PlainSql) => Promise<T>,
  file = DATABASE_FILE,
): Promise<T> {
  const sql = DATABASE_URL ? await postgresUrl(DATABASE_URL) : sqliteFile(join(DATA_DIR, file));
  return work(sql).finally(sql.close);
}
