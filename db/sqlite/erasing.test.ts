import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { readMigrations } from "../engine/migrations";
import { openSqlite } from "./open";

const filesWith = (folder: string, text: string) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(text));

test("within a minute a deleted row is in none of an open database's files", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = testFolder();
  const { orm, tables, close } = openSqlite(join(folder, "test.db"), readMigrations(".", "sqlite"));
  onTestFinished(close);
  await orm.insert(tables.throttles).values({ key: "my lucky phrase", count: 1, expiresAt: 1 });
  vi.advanceTimersByTime(60_000);
  expect(filesWith(folder, "my lucky phrase")).toEqual(["test.db"]);
  await orm.delete(tables.throttles);
  vi.advanceTimersByTime(60_000);
  expect(filesWith(folder, "my lucky phrase")).toEqual([]);
});

test("an upgrade erases what an earlier release deleted", async () => {
  const folder = testFolder();
  const file = join(folder, "test.db");
  new Sqlite(file)
    .exec(
      "create table t (a); insert into t values ('my lucky phrase'); delete from t; pragma user_version = 1",
    )
    .close();
  expect(filesWith(folder, "my lucky phrase")).toEqual(["test.db"]);
  await openSqlite(file, [[], []]).close();
  expect(filesWith(folder, "my lucky phrase")).toEqual([]);
});
