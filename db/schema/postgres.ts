// PostgreSQL's tables, made from SQLite's, so that the schema is written once and the engines cannot drift apart.
import { getTableColumns } from "drizzle-orm";
import * as pg from "drizzle-orm/pg-core";
import { getTableConfig, type SQLiteColumn, type SQLiteTable } from "drizzle-orm/sqlite-core";
import * as sqlite from "./sqlite";

/** A builder's methods change it in place. */
interface Builder extends pg.PgColumnBuilderBase {
  notNull(): unknown;
  primaryKey(): unknown;
  unique(): unknown;
  default(value: unknown): unknown;
  $onUpdate(value: () => unknown): unknown;
}

const COLUMN_TYPES: Readonly<Record<string, (name: string) => Builder>> = {
  SQLiteText: (name) => pg.text(name),
  SQLiteTextJson: (name) => pg.json(name),
  SQLiteInteger: (name) => pg.integer(name),
  SQLiteBoolean: (name) => pg.boolean(name),
  SQLiteReal: (name) => pg.doublePrecision(name),
  SQLiteCustomColumn: (name) => pg.bigint(name, { mode: "number" }),
};

function columnLike(column: SQLiteColumn): Builder {
  const twin = COLUMN_TYPES[column.columnType]?.(column.name);
  if (!twin) throw new Error(`PostgreSQL has no type for the column ${column.name} yet`);
  if (column.notNull) twin.notNull();
  if (column.primary) twin.primaryKey();
  if (column.isUnique) twin.unique();
  if (column.default !== undefined) twin.default(column.default);
  if (column.onUpdateFn) twin.$onUpdate(column.onUpdateFn);
  return twin;
}

type Columns<Column> = [Column, ...Column[]];

/** Those of `twins` that have the names of these columns. */
function among<Column extends pg.PgColumn>(
  twins: Record<string, Column>,
  columns: readonly unknown[],
): Columns<Column> {
  // Our keys and indexes are made of one column or more, and of no expressions.
  return (columns as SQLiteColumn[]).map(({ name }) =>
    Object.values(twins).find((twin) => twin.name === name),
  ) as Columns<Column>;
}

function tableLike(table: SQLiteTable): pg.PgTable {
  const columns = Object.entries<SQLiteColumn>(getTableColumns(table)).map(
    ([field, column]) => [field, columnLike(column)] as const,
  );
  const { name, primaryKeys, indexes, foreignKeys } = getTableConfig(table);
  return pg.pgTable(name, Object.fromEntries(columns), (own) => [
    ...primaryKeys.map((key) => pg.primaryKey({ columns: among(own, key.columns) })),
    ...indexes.map(({ config }) =>
      (config.unique ? pg.uniqueIndex : pg.index)(config.name).on(...among(own, config.columns)),
    ),
    ...foreignKeys.map((key) => {
      const { columns, foreignTable, foreignColumns } = key.reference();
      const foreign = getTableColumns(tableLike(foreignTable));
      return pg.foreignKey({ columns: among(own, columns), foreignColumns: among(foreign, foreignColumns) });
    }),
  ]);
}

const tables = Object.fromEntries(Object.entries(sqlite).map(([name, table]) => [name, tableLike(table)]));

// drizzle-kit finds tables only among a module's named exports.
export const {
  users,
  sessions,
  identities,
  throttles,
  receipts,
  blocks,
  links,
  subscriptions,
  clubs,
  clubMembers,
  clubGames,
  clubTallies,
  clubMessages,
  clubNotices,
  clubChats,
  doorRequests,
  screenCodes,
  leagues,
  leagueEntrants,
  dailyDays,
  dailyTries,
  dailyTotals,
  games,
  seats,
  moves,
  messages,
  happenings,
  readings,
  jobs,
  marks,
  reports,
  retiredNames,
  ownerLinks,
  ownerLog,
  serverTexts,
  studiedGames,
  exercises,
  tallyOrder,
  results,
  summaries,
  rivals,
  ratings,
  bests,
} = tables;
