import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Browser, chromium } from "@playwright/test";
import { seatAll } from "@/harness/drive";
import { nextMove } from "@/harness/http-player";
import { findChromium } from "@/harness/programs/chromium.mjs";
import { MINUTE, SECOND } from "@/lib/base/time";
import { cpuTime, megabytes, quantile, report } from "./measure";
import { type Engine, ENGINES, enrolAll, inData, installationOn, signIn, startServer } from "./stage";

const TABS = 2000;
const PLAYERS = 20;
/** Longer than the three minutes after which polling would slow down. */
const LONG_WAIT = 3.5 * MINUTE;

/** From the moment that Bob sends a move to one process until Ann's tab, which is on another, shows it. */
async function delays(browser: Browser, engine: Engine): Promise<() => Promise<void>> {
  const settings = await installationOn(engine);
  const id = await inData(settings, async (context) =>
    seatAll(context, await enrolAll(context, ["Bob", "Ann"]), { starter: "me" }),
  );
  const game = `/games/${id}`;
  const [here, there] = [await startServer(settings), await startServer(settings)];
  const [ann, bob] = [await signIn(here, "Ann"), await signIn(there, "Bob")];
  const page = await (await browser.newContext()).newPage();
  const [name = "", value = ""] = ann.cookie.split("=");
  await page.context().addCookies([{ name, value, url: here.url }]);
  await page.goto(here.url + game);

  return async () => {
    const times: number[] = [];
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (const player of [bob, ann])
        for (let move; (move = nextMove(await player.page(game))); hasMoved = true) {
          // Out of step with the server's looks for changes.
          await sleep(100 + ((times.length * 137) % 300));
          const before = await page.getByRole("status").last().textContent();
          const shown = page.waitForFunction(
            (before) => document.querySelector("main > [role=status]")?.textContent !== before,
            before,
          );
          const sent = performance.now();
          await player.send(game, move);
          await shown;
          if (player === bob) times.push(performance.now() - sent);
        }
    }
    console.log(
      `${times.length} moves: ${times[0]?.toFixed(0) ?? ""} ms for the first, after the long wait, and p50 ${quantile(times, 0.5).toFixed(0)} ms.`,
    );
    report(`A move through another process shows, on ${engine}, at p95`, quantile(times, 0.95), 1000, " ms");
  };
}

/** Each stream is a signed-in browser that waits on a game. */
async function waitingTabs(): Promise<void> {
  const settings = await installationOn("SQLite");
  const names = Array.from({ length: PLAYERS }, (_, number) => `Player ${number}`);
  const games = await inData(settings, async (context) => {
    const players = await enrolAll(context, names);
    const ids: string[] = [];
    for (let tab = 0; tab < TABS; tab++)
      ids.push(await seatAll(context, players.slice(tab % PLAYERS).slice(0, 1)));
    return ids;
  });
  const server = await startServer(settings);
  const cookies: string[] = [];
  for (const name of names) cookies.push((await signIn(server, name)).cookie);

  const before = megabytes(server, "now");
  const streams: IncomingMessage[] = [];
  for (const [tab, game] of games.entries()) {
    const asking = get(`${server.url}/poll/events?games=${game}`, {
      agent: false,
      headers: { cookie: cookies[tab % PLAYERS] },
    });
    const [stream] = (await once(asking, "response")) as [IncomingMessage];
    streams.push(stream.resume());
  }
  const [cpu, began] = [cpuTime(server), performance.now()];
  await sleep(MINUTE);
  const held = streams.filter(({ statusCode, complete }) => statusCode === 200 && !complete).length;
  if (held < TABS) throw new Error(`Only ${held} streams were held`);
  report(
    `${TABS} waiting tabs`,
    (100 * (cpuTime(server) - cpu)) / (performance.now() - began),
    10,
    "% of a core",
  );
  report("Their memory", megabytes(server, "now") - before, 100, " MB");
  const stopping = performance.now();
  await server.stop();
  console.log(`With them connected, the server stops in ${(performance.now() - stopping).toFixed(0)} ms.`);
}

/** Counted on the wire: PostgreSQL ends each answer by saying that it is ready for the next query. */
async function idleQueries(): Promise<void> {
  const settings = await installationOn("PostgreSQL");
  const url = new URL(settings.DATABASE_URL ?? "");
  const port = Number(url.port);
  let queries = 0;
  const tap = createServer((client) => {
    const database = connect(port, "127.0.0.1");
    database.on("data", (chunk) => (queries += chunk.toString("latin1").split("Z\0\0\0\x05").length - 1));
    for (const [from, to] of [
      [client, database],
      [database, client],
    ] as const)
      from.on("error", () => to.destroy()).pipe(to);
  }).listen(0, "127.0.0.1");
  await once(tap, "listening");
  url.port = String((tap.address() as AddressInfo).port);
  const server = await startServer({ ...settings, DATABASE_URL: url.href });
  await sleep(3 * SECOND);
  queries = 0;
  await sleep(MINUTE);
  report("A server with nobody on it", queries / 60, 1, " queries a second");
  await server.stop();
  tap.close();
}

export async function live(): Promise<void> {
  const browser = await chromium.launch({ executablePath: await findChromium() });
  try {
    const games = [];
    for (const engine of ENGINES) games.push(await delays(browser, engine));
    await Promise.all([sleep(LONG_WAIT), idleQueries().then(waitingTabs)]);
    for (const play of games) await play();
  } finally {
    await browser.close();
  }
}
