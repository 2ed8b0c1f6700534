import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { type AddressInfo, connect, createServer as createRelay, type Socket } from "node:net";
import { expect, test } from "@/harness/browser/fixtures";
import type { Player } from "@/harness/browser/player";
import { skipToRound } from "@/harness/browser/staging";

test("a game begins and ends with requests alternating between two servers", async ({
  player,
  startServer,
  installation,
}) => {
  const shared = await installation("PostgreSQL");
  const servers = await Promise.all(
    [0, 1].map(async () => startServer({ ...shared, ...(await installation("SQLite")) })),
  );
  let turn = 0;
  const balancer = createServer((incoming, outgoing) => {
    const upstream = request(servers[turn++ % 2].url + incoming.url, {
      method: incoming.method,
      headers: incoming.headers,
      agent: false,
    });
    upstream
      .on("response", (answer) => answer.pipe(outgoing.writeHead(answer.statusCode!, answer.headers)))
      .on("error", () => outgoing.destroy());
    incoming.pipe(upstream);
  });
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  const options = { baseURL: `http://127.0.0.1:${(balancer.address() as AddressInfo).port}` };

  const [ann, bob] = [await player("Ann", options), await player("Bob", options)];
  const game = await ann.createGameByForm({ players: "2" });
  await bob.join(game);
  for (const round of [1, 2, 13]) {
    if (round === 13) await skipToRound(13, servers[0], game, [ann, bob]);
    for (const next of [ann, bob]) {
      await next.catchUp();
      await next.playTurn();
    }
  }
  await expect(bob.page.locator("tfoot td")).toHaveText([ann.total, bob.total].map(String));
  balancer.close().closeAllConnections();
});

async function losesNothing(ann: Player, fault: { begin: () => unknown; end: () => unknown }) {
  const game = await ann.createGame({ players: "1" });
  const dice = await ann.roll("2 rolls");
  await fault.begin();
  await ann.button(/^Roll/).click();
  await expect(ann.page.getByText("We couldn’t save that")).toBeVisible();
  await fault.end();
  if (!ann.hasScript) await ann.open(game);
  await expect(ann.heading).toHaveText(`Your turn: ${dice.join(" ")}, 2 rolls left`);
  await ann.roll("1 roll");
  await expect(ann.page.getByText("We couldn’t save that")).toBeHidden();
}

test("with a disk that takes no more, a player is told that the move was not saved, and then plays on", async ({
  player,
  startServer,
}) => {
  test.skip(process.platform !== "linux", "Needs prlimit");
  const server = await startServer();
  const limitFiles = (size: string) =>
    execFileSync("prlimit", ["--pid", String(server.pid), `--fsize=${size}:unlimited`]);
  await losesNothing(await player("Ann", { baseURL: server.url }), {
    begin: () => limitFiles("0"),
    end: () => limitFiles("unlimited"),
  });
});

test("with the database out of reach, a player is told that the move was not saved, and then plays on", async ({
  player,
  startServer,
  installation,
}) => {
  const settings = await installation("PostgreSQL");
  const url = new URL(settings.DATABASE_URL);
  const database = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let isCut = false;
  const relay = createRelay((near) => {
    if (isCut) return near.destroy();
    const far = connect(database);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => undefined));
    near.pipe(far).pipe(near);
  }).unref();
  await once(relay.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${(relay.address() as AddressInfo).port}`;

  const server = await startServer({ ...settings, DATABASE_URL: url.href });
  const health = async () => (await fetch(`${server.url}/api/health`)).status;
  const ann = await player("Ann", { baseURL: server.url });
  // The page that answers the move cannot be rendered either. Depending on timing, React repeats that in the browser.
  ann.expectedError = /React error #441/;
  await losesNothing(ann, {
    async begin() {
      isCut = true;
      for (const socket of sockets) socket.destroy();
      expect(await health()).toBe(503);
    },
    end: () => (isCut = false),
  });
  expect(await health()).toBe(200);
  expect(server.output).toContain("action failed");
  expect(server.output).not.toMatch(/Failed query|params:|"params"/);
});
