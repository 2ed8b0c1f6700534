import {
  generateDrizzleJson,
  generateMigration,
  generateSQLiteDrizzleJson,
  generateSQLiteMigration,
} from "drizzle-kit/api";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { testDatabase } from "@/harness/unit/database";
import { type Migrations, readMigrations } from "./engine/migrations";
import * as postgres from "./schema/postgres";
import * as sqlite from "./schema/sqlite";

// What each engine says about its own tables, one fact a row. The order of columns is left out, since a
// migration can only append them.
const SQLITE = {
  create: async () =>
    generateSQLiteMigration(await generateSQLiteDrizzleJson({}), await generateSQLiteDrizzleJson(sqlite)),
  facts: `
    select json_array(t.name, c.name, lower(c.type), c."notnull", c.dflt_value, c.pk) as fact
      from sqlite_master t, pragma_table_info(t.name) c where t.type = 'table'
    union all select json_array(t.name, k."from", k."table", k."to", k.on_update, k.on_delete)
      from sqlite_master t, pragma_foreign_key_list(t.name) k where t.type = 'table'
    union all select sql from sqlite_master where type <> 'table' and sql is not null`,
};
const POSTGRES = {
  create: () => generateMigration(generateDrizzleJson({}), generateDrizzleJson(postgres)),
  facts: `
    select concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default, is_identity, collation_name) as fact
      from information_schema.columns where table_schema = 'public'
    union all select concat_ws(' ', conrelid::regclass, pg_get_constraintdef(oid))
      from pg_constraint where connamespace = 'public'::regnamespace
    union all select indexdef from pg_indexes where schemaname = 'public'`,
};

test("the migrations build what the schema describes", async () => {
  const { create, facts } = process.env.TEST_ENGINE === "postgres" ? POSTGRES : SQLITE;
  const factsAfter = async (migrations?: Migrations) => {
    const { orm } = await (await testDatabase()).connect(migrations);
    const rows = await orm.select({ fact: sql<string>`fact` }).from(sql.raw(`(${facts}) as facts`));
    return rows.map(({ fact }) => fact).sort();
  };
  const described = await factsAfter([await create()]);
  expect(described.join()).toContain("users");
  expect(await factsAfter()).toEqual(described);
});

test("a league's old games learn their league and club, and a game of the same shape does not", async () => {
  const { connect } = await testDatabase();
  const formatSeven = readMigrations(
    ".",
    process.env.TEST_ENGINE === "postgres" ? "postgres" : "sqlite",
  ).slice(0, 7);
  const old = await connect(formatSeven);
  const rounds = JSON.stringify([
    [{ sides: [], gameId: "first" }, { sides: [] }],
    [{ sides: [], gameId: "second" }],
  ]);
  const statements = [
    "insert into users (id, time_zone, created_at) values ('ann', 'UTC', 0)",
    `insert into leagues values ('league', 'club', 1, 'playing', 1, 'classic', 3, '${rounds}', 1, null)`,
    ...["first", "lookalike", "second"].map(
      (
        id,
      ) => `insert into games (id, rules, pace, size, deadline_days, hints, status, version, move_count, host_id, starter_drawn, secret, created_at)
        values ('${id}', 'classic', 'own-pace', 2, 3, false, 'playing', 1, 0, 'ann', false, '', 0)`,
    ),
  ];
  await old.batch(statements.map((sql) => ({ toSQL: () => ({ sql, params: [] }) })));

  const { orm, tables } = await connect();
  const { id, clubId, leagueId } = tables.games;
  expect(await orm.select({ id, clubId, leagueId }).from(tables.games).orderBy(id)).toEqual([
    { id: "first", clubId: "club", leagueId: "league" },
    { id: "lookalike", clubId: null, leagueId: null },
    { id: "second", clubId: "club", leagueId: "league" },
  ]);
});
