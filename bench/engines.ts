import { readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import type { ServerProcess } from "@/harness/server-process";
import { ask, compare, cpuTime, familyCpuTime, type Load, warmUp } from "./measure";
import { gamesToPlay, moves } from "./moves";
import { type Engine, inData, installationOn, signIn, startServer, typicalGame } from "./stage";

const SET_UPS: readonly (readonly [name: string, engine: Engine, processes: number])[] = [
  ["SQLite", "SQLite", 1],
  ["PostgreSQL", "PostgreSQL", 1],
  ["PostgreSQL, two processes", "PostgreSQL", 2],
];

/** The parent of all of a PostgreSQL server's processes. */
async function postmasterOf(url: string): Promise<number> {
  const client = new pg.Client(url);
  await client.connect();
  const { rows } = await client
    .query<{ data_directory: string }>("show data_directory")
    .finally(() => client.end());
  return parseInt(readFileSync(join(rows[0]?.data_directory ?? "", "postmaster.pid"), "utf8"));
}

async function loadsOn(
  engine: Engine,
  processes: number,
): Promise<Record<"game page" | "move and page", Load>> {
  const settings = await installationOn(engine);
  const { games, game } = await inData(settings, async (context) => ({
    games: await gamesToPlay(context),
    game: await typicalGame(context),
  }));
  const server = await startServer(settings);
  const others: ServerProcess[] = [];
  while (others.length < processes - 1) others.push(await startServer(settings));
  const postmaster = settings.DATABASE_URL && (await postmasterOf(settings.DATABASE_URL));
  const cpuElsewhere = (): number =>
    others.reduce((sum, other) => sum + cpuTime(other), postmaster ? familyCpuTime(postmaster) : 0);

  // Round robin, as behind a proxy that knows nothing of games.
  let sent = 0;
  const nextUrl = (): string => (others[sent++ % processes] ?? server).url;
  const { cookie } = await signIn(server, "Ann");
  const loads = {
    "game page": { server, cpuElsewhere, once: () => ask(nextUrl() + game, 200, { cookie }) },
    "move and page": { ...(await moves(server, games, nextUrl)), cpuElsewhere },
  };
  // The processes share a warm-up's requests, so each further one needs another.
  for (let extra = 1; extra < processes; extra++) for (const load of Object.values(loads)) await warmUp(load);
  return loads;
}

export async function engines(): Promise<void> {
  const loads: Record<string, Load> = {};
  for (const [name, engine, processes] of SET_UPS)
    for (const [page, load] of Object.entries(await loadsOn(engine, processes)))
      loads[`${page} on ${name}`] = load;
  const costs = await compare(loads);
  for (const [name, { cpu, perSecond }] of Object.entries(costs)) {
    const sqlite = costs[name.replace(/PostgreSQL.*/, "SQLite")];
    if (sqlite && name.includes("PostgreSQL"))
      console.log(
        `The ${name}, against SQLite: ${(cpu / sqlite.cpu).toFixed(2)}× the CPU, ${(perSecond / sqlite.perSecond).toFixed(2)}× the requests a second.`,
      );
  }
}
