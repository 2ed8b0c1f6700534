// One test for each thing that server/next-internals.ts and intercept-response.ts do.
import { get, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { bareAction } from "@/harness/bare-action";
import { expect, test } from "@/harness/browser/fixtures";
import { HttpPlayer } from "@/harness/http-player";

test("behind an HTTPS proxy, an action's redirect still brings the next page with it", async ({ server }) => {
  const response = await fetch(server.url, {
    method: "POST",
    body: "[]",
    headers: { ...bareAction(), "x-forwarded-proto": "https", origin: server.url, cookie: "" },
  });
  expect(response.headers.get("x-action-redirect")).toMatch(/^\/sign-in/);
  expect(await response.text()).toContain("Forgot your password?");
});

test("next-auth takes no address from the environment", async ({ startServer }) => {
  const server = await startServer({ AUTH_URL: "https://elsewhere.example/auth" });
  expect(await (await new HttpPlayer(server.url).signUp("Ann")).page("/")).toContain("Hello, ");
});

test("a page is compressed in one piece", async ({ server }) => {
  const fetchAs = (encoding: string) =>
    new Promise<IncomingMessage>((resolve) =>
      get(`${server.url}/rules`, { headers: { "accept-encoding": encoding } }, resolve),
    );
  const [zipped, plain] = [await fetchAs("gzip"), await fetchAs("identity")];
  expect([zipped.headers["content-encoding"], plain.headers["content-encoding"]]).toEqual([
    "gzip",
    undefined,
  ]);
  const [small, large] = [await buffer(zipped), await buffer(plain)];
  // Each flush leaves these four bytes.
  expect(small.includes(Buffer.from("0000ffff", "hex"))).toBe(false);
  expect(small.length).toBeLessThan(1.02 * gzipSync(large, { level: 4 }).length);
});

test("a page can set its status, and a fault gets our own page in place of Next's blank one", async ({
  startServer,
}) => {
  const server = await startServer();
  expect((await fetch(`${server.url}/players/nobody`)).status).toBe(404);
  new Sqlite(`${server.settings.DATA_DIR}/mini-dice.db`).exec("drop table ratings").close();
  const response = await fetch(`${server.url}/leaderboard`);
  expect([response.status, await response.text()]).toEqual([
    503,
    expect.stringMatching(/<h1>Back in a moment<\/h1>.*<\/html>$/),
  ]);
});
