import { closeSync, mkdirSync, openSync, readdirSync, statSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { enrol } from "@/harness/drive";
import { scratchPostgres } from "@/harness/services/postgres";
import { testFolder } from "@/harness/unit/database";
import type { Context } from "@/lib/base/context";
import { readSettings } from "@/lib/base/settings";
import { DAY, MINUTE } from "@/lib/base/time";
import { needsOfOwner } from "@/lib/notify/owner-needs";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { openInstallation } from "@/server/installation";
import { planBackups } from "./daily";
import { backupState } from "./state";

const IS_POSTGRES = process.env.TEST_ENGINE === "postgres";

/** Servers with a data folder each, which on PostgreSQL share their database. The built command writes their backups. */
async function installation() {
  const postgres = IS_POSTGRES ? await scratchPostgres() : undefined;
  if (postgres) onTestFinished(postgres.drop);
  const shared = postgres && { DATABASE_URL: postgres.url, AUTH_SECRET: "the secret that the servers share" };
  const clock = { now: Date.UTC(2027, 0, 6, 12) };
  return {
    start: async (settings = {}) => {
      const DATA_DIR = testFolder();
      const opened = await openInstallation(
        readSettings({ DATA_DIR, LOG_LEVEL: "error", ...shared, ...settings }),
      );
      onTestFinished(opened.close);
      const context = { ...opened.context, now: () => clock.now };
      await planBackups(context);
      const folder = join(DATA_DIR, "backups");
      mkdirSync(folder);
      return { context, folder, files: () => readdirSync(folder) };
    },
    after: (time: number, ...contexts: Context[]) => {
      clock.now += time;
      return Promise.all(contexts.map((context) => runDueJobs(context)));
    },
  };
}

test("one is made every day and the last are kept, beside the host's own files", async () => {
  const { start, after } = await installation();
  const { context, folder, files } = await start({ BACKUPS_KEPT: "2" });
  writeFileSync(join(folder, "mini-dice-2020-01-01T000000.tar.gz"), "");
  for (const time of [MINUTE, DAY - 1, 1, DAY]) await after(time, context);
  expect(files()).toEqual([
    "mini-dice-2020-01-01T000000.tar.gz",
    "mini-dice-2027-01-07T120100Z.tar.gz",
    "mini-dice-2027-01-08T120100Z.tar.gz",
  ]);
  expect(statSync(join(folder, files()[2])).mode & 0o777).toBe(0o600);
});

test("without room none is begun, the old one stays, and the owner is told until one works", async () => {
  const { start, after } = await installation();
  const { context, files } = await start({ BACKUPS_KEPT: "1" });
  await after(MINUTE, context);
  await after(DAY, { ...context, store: { ...context.store, sizeInBytes: async () => 1e15 } });
  expect(files()).toEqual(["mini-dice-2027-01-06T120100Z.tar.gz"]);
  expect((await backupState(context)).failure).toMatch(/^A backup needs 3000000100 MB of room/);
  expect(await needsOfOwner(context, { isOwner: true })).toEqual([{ place: "backups", count: 1 }]);

  await after(MINUTE, context);
  expect(files()).toEqual(["mini-dice-2027-01-07T120200Z.tar.gz"]);
  expect([await needsOfOwner(context, { isOwner: true }), await context.store.jobs.failing()]).toEqual([
    [],
    [],
  ]);
});

test("they begin again by themselves, however long the disk was full", async () => {
  const { start, after } = await installation();
  const { context, files } = await start({ BACKUPS_KEPT: "1" });
  const full = { ...context, store: { ...context.store, sizeInBytes: async () => 1e15 } };
  for (let tries = 0; tries < 500; tries++)
    await after(15 * MINUTE, { ...full, log: context.log.child({}, { level: "silent" }) });
  await after(15 * MINUTE, context);
  expect(files()).toHaveLength(1);
});

test.skipIf(IS_POSTGRES)("one of a damaged database is not kept, and pushes no good one out", async () => {
  const { start, after } = await installation();
  const { context, files } = await start({ BACKUPS_KEPT: "1" });
  await enrol(context, "Ann");
  await after(MINUTE, context);
  const client = new Sqlite(join(context.settings.DATA_DIR, "mini-dice.db"));
  client.pragma("wal_checkpoint(truncate)");
  const page = client.prepare("select rootpage from sqlite_master where name = 'moves'").pluck().get();
  client.close();
  const file = openSync(client.name, "r+");
  onTestFinished(() => closeSync(file));
  writeSync(file, "damage", (page - 1) * 4096);

  await after(DAY, context);
  expect(files()).toEqual(["mini-dice-2027-01-06T120100Z.tar.gz"]);
  expect((await backupState(context)).failure).toMatch(/^It was damaged when it was read back/);
});

test(`unless it is set, ${IS_POSTGRES ? "none is" : "seven are"} kept`, async () => {
  const { context } = await (await installation()).start();
  expect((await backupState(context)).kept).toBe(IS_POSTGRES ? 0 : 7);
});

test("with BACKUPS_KEPT=0 none is made", async () => {
  const { start, after } = await installation();
  const { context, files } = await start({ BACKUPS_KEPT: "0" });
  await after(DAY, context);
  expect(files()).toEqual([]);
});

test.runIf(IS_POSTGRES)("of three servers one makes it, and all know how long it is kept", async () => {
  const { start, after } = await installation();
  const servers = [await start(), await start({ BACKUPS_KEPT: "3" }), await start({ BACKUPS_KEPT: "3" })];
  await after(MINUTE, servers[0].context);
  await after(0, ...servers.map(({ context }) => context));
  expect([servers[0].files(), servers.flatMap(({ files }) => files()).length]).toEqual([[], 1]);
  expect(await backupState(servers[0].context)).toMatchObject({ kept: 3, isMadeHere: false });
  await after(2 * DAY + MINUTE, servers[0].context);
  expect((await backupState(servers[0].context)).failure).toBe("No server with BACKUPS_KEPT was running.");
});
