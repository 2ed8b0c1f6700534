import { createHash } from "node:crypto";
import { count, getTableName, sql } from "drizzle-orm";
import { getTableConfig, type SQLiteTable } from "drizzle-orm/sqlite-core";
import type { Database, Orm, Tables } from "./engine/database";
import * as schema from "./schema/sqlite";

type Row = Record<string, unknown>;
type TableName = keyof Tables;

/** Small enough for the widest table to stay under both engines' limits on parameters. */
const PAGE = 1000;
const ALL = Object.keys(schema) as TableName[];
/** Those that others refer to come first. */
const NAMES = [...new Set(ALL.flatMap(afterThoseItRefersTo))];

function afterThoseItRefersTo(name: TableName): TableName[] {
  const referred: unknown[] = getTableConfig(schema[name]).foreignKeys.map(
    (key) => key.reference().foreignTable,
  );
  return [
    ...ALL.filter((other) => other !== name && referred.includes(schema[other])).flatMap(
      afterThoseItRefersTo,
    ),
    name,
  ];
}

/** Pages by primary key, so that the last page of a large table costs as little as the first. */
async function* pagesOf(orm: Orm, tables: Tables, name: TableName): AsyncGenerator<Row[]> {
  const { primaryKeys, columns } = getTableConfig(schema[name]);
  const key = primaryKeys[0]?.columns ?? columns.filter((column) => column.primary);
  const fields = key.map(
    (column) =>
      Object.entries(schema[name]).find(
        ([, field]) => (field as { name?: string } | undefined)?.name === column.name,
      )?.[0] ?? "",
  );
  const order = sql.join(
    key.map((column) => sql.identifier(column.name)),
    sql`, `,
  );

  for (let last: Row | undefined; ;) {
    const after = last && sql`(${order}) > ${fields.map((field) => last?.[field])}`;
    const rows: Row[] = await orm
      .select()
      .from(tables[name] as SQLiteTable)
      .where(after)
      .orderBy(order)
      .limit(PAGE);
    if (rows.length === 0) return;
    yield rows;
    last = rows.at(-1);
  }
}

/** Adds up to the same in any order, since the engines sort text differently. */
function checksum(rows: readonly Row[]): bigint {
  return rows.reduce(
    (total, row) => total + createHash("sha256").update(JSON.stringify(row)).digest().readBigUInt64BE(),
    0n,
  );
}

/** Throws unless every table is there with all its columns. */
export async function demandTables({ orm, tables }: Database): Promise<void> {
  for (const name of NAMES)
    await orm
      .select()
      .from(tables[name] as SQLiteTable)
      .limit(1);
}

export async function isEmpty({ orm, tables }: Database): Promise<boolean> {
  return (await orm.select({ id: tables.users.id }).from(tables.users).limit(1)).length === 0;
}

/**
 * Replaces all that is in `to` with `from` as it stands at one moment, then reads every row back to check it.
 * If anything fails, `to` stays as it was. Gives the number of rows.
 */
export function copyDatabase(
  from: Database,
  to: Database,
  onProgress: (done: number, total: number) => void,
): Promise<number> {
  return from.atOneMoment((source) =>
    to.atOneMoment(async (target) => {
      let total = 0;
      for (const name of NAMES.toReversed()) {
        await target.delete(to.tables[name]);
        total += (await source.select({ rows: count() }).from(from.tables[name]))[0]?.rows ?? 0;
      }

      let done = 0;
      for (const name of NAMES) {
        let difference = 0n;
        for await (const rows of pagesOf(source, from.tables, name)) {
          await target.insert(to.tables[name] as SQLiteTable).values(rows);
          difference += checksum(rows);
          onProgress((done += rows.length), total);
        }
        for await (const rows of pagesOf(target, to.tables, name)) difference -= checksum(rows);
        if (difference !== 0n)
          throw new Error(`The table ${getTableName(schema[name])} did not arrive as it was sent`);
      }
      if (done !== total) throw new Error(`Only ${done} of ${total} rows were read`);
      return total;
    }),
  );
}
