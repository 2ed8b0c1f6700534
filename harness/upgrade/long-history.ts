import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { readMigrations } from "@/db/engine/migrations";
import { HttpPlayer, PASSWORD, playOut } from "../http-player";
import { type Environment, ServerProcess } from "../server-process";
import { type Layout, type PlainSql, withPlainSql } from "./plain-sql";

const PLAYED = 2;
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

/** Leaves the server running, and gives the path of one of the games. */
async function playSome(server: ServerProcess): Promise<string> {
  await server.start();
  const [first, second] = [
    await new HttpPlayer(server.url).signUp("First"),
    await new HttpPlayer(server.url).signUp("Second"),
  ];
  let game = "";
  for (let count = 0; count < PLAYED; count++) {
    game = await first.createGame({ players: "2" });
    await second.submit(game, "Join game");
    await second.submit(game, "Send", { text: "Good luck!" });
    await playOut(game, [first, second]);
  }
  while (!(await first.page("/players/First/history.csv")).includes(game.slice(-20))) await sleep(100);
  return game;
}

/** Copies the games that were played, with their moves, talk and statistics, over one player for every ten games. */
async function multiply(sql: PlainSql, games: number): Promise<Layout> {
  const layout = await sql.layout();
  /** Inserts rows of `table` again, once for each of `each` that they match, with some columns changed. */
  const copy = (
    table: string,
    changes: Readonly<Record<string, string>>,
    each: string,
    match: string,
  ): string => {
    const columns = layout[table] ?? [];
    return `insert into ${table} ("${columns.join('", "')}")
      select ${columns.map((name) => changes[name] ?? `t."${name}"`).join()} from ${each} c cross join ${table} t where ${match};`;
  };
  const id = (number: string): string => `'copy' || cast(1000000000000000 + ${number} as text)`;
  const first = "(select id from users where name = 'First')";
  const user_id = `case when t.user_id = ${first} then c.one else c.other end`;
  const ofGame = (table: string, changes = {}): string =>
    copy(table, { game_id: "c.id", ...changes }, "copies", "t.game_id = c.original");
  const ofPlayer = (table: string): string =>
    copy(table, { user_id: "c.id" }, "newcomers", `t.user_id = ${first}`);

  await sql.run(`begin;
    create temp table numbers as with recursive up(n) as (select 1 union all select n + 1 from up where n < ${games}) select n from up;
    create temp table newcomers as select n, ${id("n")} as id from numbers where n <= ${games / 10};
    create temp table copies as select n, ${id("n * 2654435761 % 4294967296")} as id,
      (select game_id from tally_order where position = 1 + n % ${PLAYED}) as original,
      ${id(`1 + n * 7 % ${games / 10}`)} as one, ${id(`1 + (n * 7 + 1 + n / 1000 % 50) % ${games / 10}`)} as other
      from numbers where n > ${PLAYED} order by 2;
    ${copy("users", { id: "c.id", name: "'Player ' || n", name_key: "'player ' || n", loose_name: "'player ' || n" }, "newcomers", "t.name = 'First'")}
    ${copy("games", { id: "c.id", host_id: "c.one" }, "copies", "t.id = c.original")}
    ${ofGame("seats", { user_id })} ${ofGame("moves")} ${ofGame("messages", { user_id })} ${ofGame("results", { user_id, position: "n" })}
    ${["summaries", "ratings", "bests"].map(ofPlayer).join("")}
    commit`);
  return layout;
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
