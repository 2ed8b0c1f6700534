import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { openSqlite } from "./open";

const FIRST = [
  "create table parent (id integer primary key)",
  "create table child (id references parent (id) on delete cascade)",
  "insert into parent values (1)",
  "insert into child values (1)",
];

async function migrated(...migrations: string[][]) {
  const file = join(testFolder(), "test.db");
  await openSqlite(file, migrations).close();
  return file;
}

function children(file: string) {
  const client = new Sqlite(file);
  const rows = client.prepare("select * from child").all();
  client.close();
  return rows;
}

test("a migration that rebuilds a table keeps its children", async () => {
  const file = await migrated(FIRST);
  await openSqlite(file, [
    FIRST,
    [
      "create table new (id integer primary key)",
      "insert into new select * from parent",
      "drop table parent",
      "alter table new rename to parent",
    ],
  ]).close();
  expect(children(file)).toEqual([{ id: 1 }]);
});

test("the file is backed up before it is migrated", async () => {
  const file = await migrated(FIRST);
  await openSqlite(file, [FIRST, ["delete from child"]]).close();
  const backups = readdirSync(dirname(file)).filter((name) => name.endsWith(".bak"));
  expect(backups.map((name) => children(join(dirname(file), name)))).toEqual([[{ id: 1 }]]);
});

test("a migration that breaks a foreign key is undone", async () => {
  const file = await migrated(FIRST);
  expect(() => openSqlite(file, [FIRST, ["insert into child values (2)"]])).toThrow("foreign key");
  expect(children(file)).toEqual([{ id: 1 }]);
});

test("a database from a newer release is refused and left untouched", async () => {
  const file = await migrated(FIRST, ["create table later (id)"]);
  const before = readFileSync(file);
  expect(() => openSqlite(file, [FIRST])).toThrow("newer release");
  expect(readFileSync(file).equals(before)).toBe(true);
});

test("a file that is no database gets its remedy", () => {
  const file = join(testFolder(), "test.db");
  writeFileSync(file, "These are not the pages of a database.".repeat(20));
  expect(() => openSqlite(file, [FIRST])).toThrow("is damaged. Put a backup in its place");
});
