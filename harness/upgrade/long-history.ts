import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readMigrations } from "@/db/engine/migrations";
import { HttpPlayer, PASSWORD } from "../http-player";
import { multiply, playSome } from "../many-games";
import { type Environment, ServerProcess } from "../server-process";
import { type Layout, type PlainSql, withPlainSql } from "../plain-sql";

/** What a running server changes by itself. */
const RESTLESS = ["format", "jobs", "marks", "sessions", "throttles"];

/** Migrates a long history of the released server's, having first killed the migration in each of its stages. */
export async function checkLongHistory(released: ServerProcess, games: number): Promise<void> {
  const { settings } = released;
  const game = await playSome(released);
  const readBy = async (server: ServerProcess): Promise<unknown> => new HttpPlayer(server.url).record(game);
  const record = await readBy(released).finally(() => released.stop());
  console.log(`Copying their rows into ${games} games.`);
  const layout = await withPlainSql(settings, (sql) => multiply(sql, games));
  const before = await withPlainSql(settings, (sql) => checksums(sql, layout));

  const lastMigration = `migration ${readMigrations(".", "sqlite").length}`;
  const stages = settings.DATABASE_URL ? [] : ["copying", "compacting"];
  for (const stage of [...stages, lastMigration]) {
    // The stages before the migrations are long enough to be caught in the middle.
    assert.ok(
      await killedAt(settings, stage, stage === lastMigration ? 0 : games / 200),
      `No step says ${stage}`,
    );
    if (stage === "copying") assert.deepEqual(copiesIn(settings), [], "Half a copy looks like a whole one");
    await released.start();
    assert.deepEqual(await readBy(released).finally(() => released.stop()), record);
    console.log(`Killed at "${stage}", and the release still serves the data.`);
  }

  console.log("Now to the end of the migrations, to be killed once more while it catches up:");
  await killedAt(settings, "Names indexed", 0, console.log);
  const current = new ServerProcess(settings);
  const began = performance.now();
  try {
    await current.start();
    console.log(`The next start caught up, and was ready after ${secondsSince(began)}.`);
    assert.deepEqual(await readBy(current), record);
    const last = new HttpPlayer(current.url);
    await last.submit("/sign-in", "Sign in", { username: `Player ${games / 10}`, password: PASSWORD });
    await current.stop();
    await current.start();
    assert.doesNotMatch(current.output, /Upgrading|indexed/);
  } finally {
    await current.stop();
  }

  assert.deepEqual(await withPlainSql(settings, (sql) => checksums(sql, layout)), before);
  for (const copy of copiesIn(settings).slice(0, 1))
    assert.deepEqual(await withPlainSql(settings, (sql) => checksums(sql, layout), copy), before);
  assert.deepEqual(
    readdirSync(settings.DATA_DIR ?? "").filter((name) => name.includes("unfinished")),
    [],
  );
  console.log("Every row is as it was.");
}

/** Columns that a migration has dropped. Champions moved to their entrants, and receipts now tell a double tap. */
const DROPPED = ["leagues.champion_id", "games.submissions"];

async function checksums(sql: PlainSql, layout: Layout): Promise<Record<string, string>> {
  const sums: Record<string, string> = {};
  for (const [table, columns] of Object.entries(layout))
    if (!RESTLESS.includes(table))
      sums[table] = await sql.checksum(
        table,
        columns.filter((column) => !DROPPED.includes(`${table}.${column}`)),
      );
  return sums;
}

/** Starts this build, and kills it some milliseconds after it has said these words. False if it got ready without them. */
async function killedAt(
  settings: Environment,
  words: string,
  delay: number,
  show?: (line: string) => void,
): Promise<boolean> {
  const server = new ServerProcess(settings);
  const began = performance.now();
  const starting = server.start().then(() => true);
  for (let shown = 0; !server.output.includes(words);) {
    const isReady = await Promise.race([starting, sleep(2, false)]);
    const lines = server.output.split("\n").slice(shown, -1);
    for (const line of lines) show?.(`${secondsSince(began).padStart(8)}  ${line}`);
    shown += lines.length;
    if (isReady) break;
  }
  await sleep(delay);
  await server.stop("SIGKILL");
  return server.output.includes(words);
}

function copiesIn({ DATA_DIR = "" }: Environment): string[] {
  return readdirSync(DATA_DIR).filter((name) => name.endsWith(".bak"));
}

function secondsSince(time: number): string {
  return `${((performance.now() - time) / 1000).toFixed(1)} s`;
}
