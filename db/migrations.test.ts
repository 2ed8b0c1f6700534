import {
  generateDrizzleJson,
  generateMigration,
  generateSQLiteDrizzleJson,
  generateSQLiteMigration,
} from "drizzle-kit/api";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { testDatabase } from "@/harness/unit/database";
import type { Migrations } from "./engine/migrations";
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
