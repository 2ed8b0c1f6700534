import { eq, getTableColumns } from "drizzle-orm";
import { expect, test } from "vitest";
import { testDatabase } from "@/harness/unit/database";
import { createWorld } from "@/harness/unit/world";
import { copyDatabase } from "./copy";
import * as postgres from "./schema/postgres";
import * as sqlite from "./schema/sqlite";

test("PostgreSQL has every table", () => {
  expect(Object.keys(postgres).sort()).toEqual(Object.keys(sqlite).sort());
});

test("PostgreSQL keeps every time in 64 bits", () => {
  const times = Object.values(postgres)
    .flatMap((table) => Object.values(getTableColumns(table)))
    .filter(({ name }) => /(^|_)(at|since|until)$/.test(name));
  expect(new Set(times.map((column) => column.getSQLType()))).toEqual(new Set(["bigint"]));
});

test("a batch whose guard or statement fails writes nothing", async () => {
  const {
    orm,
    tables: { marks },
    batch,
  } = await (await testDatabase()).connect();
  const insert = () => orm.insert(marks).values({ name: "heartbeat", value: 1 });
  expect(await batch([insert(), { guard: orm.delete(marks).where(eq(marks.value, 2)) }])).toBe(false);
  await expect(batch([insert(), insert()])).rejects.toThrow();
  expect(await orm.select().from(marks)).toEqual([]);
});

test("processes that start together migrate once, and an older release is then refused", async () => {
  const { connect } = await testDatabase();
  await Promise.all([connect(), connect(), connect()]);
  await expect(connect([])).rejects.toThrow("newer release");
});

test("a copy to SQLite and back holds every row", async () => {
  const { database, users, game, rounds, after, load, context } = await createWorld();
  const players = await users("Zoë", "山田");
  const id = await game(players, { deadlineDays: 1 });
  await rounds(id, players);
  await after(0);
  await database.orm
    .insert(database.tables.throttles)
    .values(
      Array.from({ length: 2500 }, (_, count) => ({ key: `key ${count}`, count, expiresAt: context.now() })),
    );
  const dump = () =>
    Promise.all(
      Object.values(database.tables).map(async (table) =>
        (await database.orm.select().from(table)).map((row) => JSON.stringify(row)).sort(),
      ),
    );
  const [rows, before] = [await dump(), await load(id)];

  const copy = await (await testDatabase("sqlite")).connect();
  expect(await copyDatabase(database, copy, () => undefined)).toBe(rows.flat().length);
  await game(players);
  await copyDatabase(copy, database, () => undefined);
  expect([await dump(), await load(id)]).toEqual([rows, before]);
});
