import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { drive, enrol, seatAll } from "@/harness/drive";
import { HttpPlayer, PASSWORD } from "@/harness/http-player";
import { startPostgres } from "@/harness/programs/postgres.mjs";
import { type Environment, removeFolder, scratchFolder, ServerProcess } from "@/harness/server-process";
import { scratchPostgres } from "@/harness/services/postgres";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { readSettings } from "@/lib/base/settings";
import { say } from "@/lib/talk/talk";
import { openInstallation } from "@/server/installation";

const servers: ServerProcess[] = [];

const scratch = scratchFolder();
process.on("exit", () => removeFolder(scratch));

export function folder(): string {
  return mkdtempSync(join(scratch, "part-"));
}

export function nextBuild(app: string): void {
  execFileSync(process.execPath, ["node_modules/next/dist/bin/next", "build", app], {
    env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", "ignore", "inherit"],
  });
}

/** The limits are lifted, since all the load comes from one address. No backup falls into a measurement by chance. */
export function startServer(settings: Environment, command?: readonly string[]): Promise<ServerProcess> {
  const server = new ServerProcess(
    { REQUESTS_PER_MINUTE: "10000000", SIGN_UPS_PER_HOUR: "10000", BACKUPS_KEPT: "0", ...settings },
    command,
  );
  servers.push(server);
  return server.start();
}

export async function stopServers(): Promise<void> {
  await Promise.all(servers.splice(0).map((server) => server.stop()));
}

export const ENGINES = ["SQLite", "PostgreSQL"] as const;
export type Engine = (typeof ENGINES)[number];

let postgres: Promise<string | undefined> | undefined;

/** The settings of a new installation. PostgreSQL is a throwaway server that syncs to disk, as SQLite does. */
export async function installationOn(engine: Engine): Promise<Environment> {
  if (engine === "SQLite") return { DATA_DIR: folder() };
  const server = await (postgres ??= startPostgres("on"));
  if (!server) throw new Error("This part needs PostgreSQL's server programs");
  return {
    DATA_DIR: folder(),
    DATABASE_URL: (await scratchPostgres(server)).url,
    AUTH_SECRET: "the secret that the servers share",
  };
}

/** Works on an installation through the use cases. A string is the folder of one on SQLite. */
export async function inData<T>(
  installation: string | Environment,
  work: (context: Context) => Promise<T>,
): Promise<T> {
  const settings = typeof installation === "string" ? { DATA_DIR: installation } : installation;
  const { context, close } = await openInstallation(readSettings(settings));
  return work(context).finally(close);
}

export async function signIn({ url }: ServerProcess, username: string): Promise<HttpPlayer> {
  const player = new HttpPlayer(url);
  await player.submit("/sign-in", "Sign in", { username, password: PASSWORD });
  return player;
}

export async function enrolAll(context: Context, names: readonly string[]): Promise<Viewer[]> {
  const players: Viewer[] = [];
  for (const name of names) players.push(await enrol(context, name));
  return players;
}

/** The page that is measured: four players halfway through, with a little talk, and Ann to choose after a roll. */
export async function typicalGame(context: Context): Promise<string> {
  const players = await enrolAll(context, ["Ann", "Bob", "Zoë", "Åsa"]);
  const id = await seatAll(context, players, { starter: "me" });
  await drive(
    context,
    id,
    players,
    () => "steady",
    ({ seats }) => seats[0]?.turns.length === 6 && seats[0].rolls.length === 1,
  );
  for (const player of players.slice(1)) await say(context, player, id, { text: "Good luck, everyone!" });
  return `/games/${id}`;
}
