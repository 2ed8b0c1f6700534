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

test("an upgrade announces each step, and a new or current database says nothing", async () => {
  const file = join(testFolder(), "test.db");
  const lines: string[] = [];
  const later = [FIRST, ["create table second (id)"], ["create table third (id)"]];
  for (const migrations of [[FIRST], later, later])
    await openSqlite(file, migrations, { print: (line) => lines.push(line) }).close();
  expect(lines).toEqual([
    "Upgrading the database from format 1 to 3. Stopping meanwhile loses nothing.",
    expect.stringMatching(/^Step 1 of 5: copying 1 MB to .*test\.db\.format-1\.\d+-\d+\.bak$/),
    "Step 2 of 5: compacting the file",
    "Step 3 of 5: migration 2",
    "Step 4 of 5: migration 3",
    "Step 5 of 5: checking and saving",
  ]);
});

test("half a copy that a killed upgrade left is cleared away by the next", async () => {
  const file = await migrated(FIRST);
  writeFileSync(`${file}.unfinished-copy`, readFileSync(file).subarray(0, 5000));
  await openSqlite(file, [FIRST, ["delete from child"]]).close();
  expect(readdirSync(dirname(file))).toEqual(["test.db", expect.stringMatching(/\.bak$/)]);
});

test("an upgrade that runs out of room says so, and leaves all as it was", async () => {
  const file = await migrated(FIRST);
  const large = ["pragma max_page_count = 10", "create table large as select zeroblob(1000000)"];
  expect(() => openSqlite(file, [FIRST, ["delete from child"], large])).toThrow("too full to upgrade");
  expect([children(file), readdirSync(dirname(file))]).toEqual([[{ id: 1 }], ["test.db"]]);
});
