import { chownSync, statSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { bareAction } from "@/harness/bare-action";
import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";
import { hiddenFields, HttpPlayer, PASSWORD, playOut } from "@/harness/http-player";
import { freePort, lacks, startCaddy, startNginx, startPgBouncer } from "@/harness/services/daemons";

type Headers = Record<string, string>;

async function signUp(url: string, username: string, headers: Headers): Promise<Response> {
  const visitor = new HttpPlayer(url);
  const form = hiddenFields(await visitor.page("/sign-up"), "Create account");
  return visitor.post("/sign-up", { ...form, username, password: PASSWORD }, headers);
}

/** For the headers that `fetch` will not send. */
async function answerTo(url: string, headers: Headers, body?: string): Promise<[number | undefined, string]> {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request(url, { method: body ? "POST" : "GET", headers }, resolve)
      .on("error", reject)
      .end(body),
  );
  return [response.statusCode, await text(response)];
}

for (const [program, startProxy] of [
  ["nginx", startNginx],
  ["caddy", startCaddy],
] as const)
  test(`behind ${program} with its defaults, forms work with and without JavaScript, and events arrive`, async ({
    startServer,
  }) => {
    test.skip(lacks(program), `There is no ${program} here`);
    const port = await freePort();
    const url = `http://127.0.0.1:${port}`;
    const server = await startServer({ PUBLIC_URL: url });
    const proxy = await startProxy(port, server.url);
    try {
      const ann = await new HttpPlayer(url).signUp("Ann");
      const events = (await ann.get("/poll/events")).body!.pipeThrough(new TextDecoderStream()).getReader();
      expect((await events.read()).value).toBe("data: open\n\n");
      await ann.createGame({ players: "1" });
      expect((await events.read()).value).toBe("data: mine\n\n");
      await events.cancel();
      expect(await answerTo(url, { ...bareAction(), origin: url }, "[]")).toEqual([
        200,
        expect.stringContaining("Forgot your password?"),
      ]);
      expect((await signUp(url, "Eve", { origin: "https://elsewhere.example" })).status).toBe(403);
      await expect
        .poll(() => server.output)
        .toMatch(/"origin":"https:\/\/elsewhere.example","sentTo":"http:\/\/127.0.0.1:\d+"/);
    } finally {
      await proxy.stop();
    }
  });

test("lists, capitals and default ports in forwarded headers are understood", async ({ server }) => {
  const headers = {
    origin: "https://dice.example",
    "x-forwarded-proto": "https, http",
    "x-forwarded-host": "Dice.Example:443, inner:8080",
  };
  const response = await signUp(server.url, "Listed", headers);
  expect([response.status, response.headers.get("location")]).toEqual([303, "/"]);
  expect(response.headers.getSetCookie().join()).toContain("__Host-mini-dice.session=");
  expect(await answerTo(server.url, { ...bareAction(), ...headers }, "[]")).toEqual([
    200,
    expect.stringContaining("Forgot your password?"),
  ]);
});

test("an https PUBLIC_URL sets its cookie though it contains 'signin', and forms over plain HTTP lead to it", async ({
  startServer,
}) => {
  const { url } = await startServer({ PUBLIC_URL: "https://dice.designing.example" });
  const plain = { origin: "http://dice.designing.example" };
  const led = await signUp(url, "Ann", plain);
  expect([led.status, led.headers.get("location")]).toEqual([303, "https://dice.designing.example/sign-up"]);
  expect(led.headers.get("content-security-policy")).toContain(
    "form-action 'self' https://dice.designing.example;",
  );
  const routed = await signUp(url, "Ann", { ...plain, "next-action": "any" });
  expect(routed.headers.get("x-action-redirect")).toBe("https://dice.designing.example/sign-up;push");

  const secure = await signUp(url, "Ann", { origin: "https://dice.designing.example" });
  expect(secure.headers.getSetCookie().join()).toContain("__Host-mini-dice.session=");
});

test("a request for an upgrade is answered as plain HTTP, and holds up no shutdown", async ({
  startServer,
}) => {
  const server = await startServer();
  const action = bareAction();
  for (const upgrade of ["h2c", "websocket"]) {
    const headers = { connection: "Upgrade", upgrade };
    expect(await answerTo(`${server.url}/api/health`, headers)).toEqual([200, '{"ok":true}']);
    expect(await answerTo(server.url, { ...headers, ...action, origin: server.url }, "[]")).toEqual([
      200,
      expect.stringContaining("Forgot your password?"),
    ]);
  }
  await server.stop();
});

test("a game is played through PgBouncer in transaction mode", async ({ installation, startServer }) => {
  test.skip(lacks("pgbouncer"), "There is no PgBouncer here");
  const settings = await installation("PostgreSQL");
  const pooler = await startPgBouncer(settings.DATABASE_URL, "transaction");
  try {
    const server = await startServer({ ...settings, DATABASE_URL: pooler.url });
    const ann = await new HttpPlayer(server.url).signUp("Ann");
    const game = await ann.createGame({ players: "1" });
    await stageTurns(server, game, 1);
    await playOut(game, [ann]);
    expect((await ann.record(game)).fairness.secret).toHaveLength(64);
    expect(await ann.page("/api/health")).toBe('{"ok":true}');
  } finally {
    await pooler.stop();
  }
});

test("a link with a sentence's punctuation on it leads to the game", async ({ httpPlayer }) => {
  const ann = await httpPlayer("Ann");
  const game = await ann.createGame({ players: "1" });
  const response = await ann.get(`${game.toUpperCase()}).?a=B`);
  expect([response.status, response.headers.get("location")]).toEqual([307, `${game}?a=B`]);
});

test("the start says where the data is, and what root restores goes to the folder's owner", async ({
  installation,
  startServer,
}) => {
  const { DATA_DIR } = await installation("SQLite");
  const server = await startServer({ DATA_DIR: `"${DATA_DIR}"` });
  expect(server.output).toContain(`the data is in ${DATA_DIR}"`);
  await server.stop();

  test.skip(process.getuid?.() !== 0, "Only root can give a file away");
  chownSync(DATA_DIR, 54321, 54321);
  await command({ DATA_DIR }, "restore", "--force", "test/fixtures/release-1.tar.gz");
  expect(["mini-dice.db", "secrets.json"].map((name) => statSync(join(DATA_DIR, name)).uid)).toEqual([
    54321, 54321,
  ]);
});

test("an idle connection is kept for longer than Caddy's two minutes", async ({ server }) => {
  expect((await fetch(`${server.url}/api/health`)).headers.get("keep-alive")).toBe("timeout=130");
});

test("this server's address in table talk is a link, and no other is", async ({ server, httpPlayer }) => {
  const [ann, bob] = [await httpPlayer("Ann"), await httpPlayer("Bob")];
  const game = await ann.createGame({ players: "2" });
  await bob.submit(game, "Join game");
  await bob.submit(game, "Send", { text: `${server.url}/daily or https://example.org/` });
  expect(await ann.page(game)).toContain(
    `<a href="${server.url}/daily" dir="ltr" rel="noreferrer">${server.url}/daily</a> or https://example.org/</bdi>`,
  );
});
