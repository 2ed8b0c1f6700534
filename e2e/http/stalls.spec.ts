import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "@/harness/browser/fixtures";
import { hiddenFields, HttpPlayer } from "@/harness/http-player";
import { COMMAND, isolated } from "@/harness/server-process";
import { holdWriteLock } from "@/harness/services/lock-holder";

const fields = (count: number) => Array.from({ length: count }, (_, index) => index.toString(36)).join("&");

test("a form or an address with more than 150 fields is refused, and says so", async ({ httpPlayer }) => {
  const ann = await httpPlayer("Ann");
  const post = (body: string) =>
    fetch(`${ann.url}/api/push-subscription`, {
      method: "POST",
      body,
      headers: { cookie: ann.cookie, origin: ann.url, "content-type": "application/x-www-form-urlencoded" },
    });
  const parts = Object.fromEntries(new URLSearchParams(fields(151)));
  for (const [answer, status] of [
    [await post(fields(40_000)), 413],
    [await ann.post("/", parts), 413],
    [await ann.get(`/?${fields(151)}`), 414],
  ] as const)
    expect([answer.status, await answer.text()]).toEqual([
      status,
      expect.stringContaining("up to 150 fields"),
    ]);
  expect([(await post(fields(150))).status, (await ann.get(`/?${fields(150)}`)).status]).toEqual([400, 200]);
});

test("a body that does not state its length is taken within the limit, and gets 413 over it", async ({
  httpPlayer,
}) => {
  const ann = await httpPlayer("Ann");
  const game = await ann.createGame({ players: "1" });
  const roll = hiddenFields(await ann.page(game), "Roll");
  async function chunked(sent: Record<string, string>) {
    const form = new FormData();
    for (const [name, value] of Object.entries(sent)) form.set(name, value);
    const { body, headers } = new Response(form);
    const answer = await fetch(ann.url + game, {
      method: "POST",
      body,
      duplex: "half",
      redirect: "manual",
      headers: { cookie: ann.cookie, origin: ann.url, "content-type": headers.get("content-type")! },
    });
    return [answer.status, answer.headers.get("location") ?? (await answer.text())];
  }
  expect(await chunked({ ...roll, hold: "0".repeat(300_000) })).toEqual([
    413,
    expect.stringContaining("256 KB"),
  ]);
  expect(await chunked(roll)).toEqual([303, `${game}#turn`]);
  expect((await ann.record(game)).moves).toHaveLength(1);
});

test("while another process holds the write lock, pages are served and a move waits for it", async ({
  startServer,
}) => {
  const server = await startServer();
  const ann = await new HttpPlayer(server.url).signUp("Ann");
  const game = await ann.createGame({ players: "1" });
  const roll = hiddenFields(await ann.page(game), "Roll");
  await ann.page("/rules");

  const release = await holdWriteLock(join(server.settings.DATA_DIR, "mini-dice.db"));
  const moving = ann.send(game, roll);
  // Had the move held the event loop, it would have given up before any of these was answered.
  for (const path of ["/api/health", "/rules", game]) await ann.page(path);
  expect((await ann.record(game)).moves).toEqual([]);
  await release();
  expect([await moving, (await ann.record(game)).moves.length]).toEqual([game, 1]);
});

test("on a disk that takes no more, health is 503 and the doctor says WRONG", async ({ startServer }) => {
  test.skip(process.platform !== "linux", "Needs prlimit");
  const server = await startServer();
  const limitFiles = (size: string) =>
    execFileSync("prlimit", ["--pid", String(server.pid), `--fsize=${size}:unlimited`]);
  const health = async () => (await fetch(`${server.url}/api/health`)).status;
  limitFiles("0");
  expect(await health()).toBe(503);
  const doctor = spawnSync("prlimit", ["--fsize=0", process.execPath, COMMAND, "doctor"], {
    env: isolated(server.settings),
    encoding: "utf8",
  });
  expect([doctor.status, doctor.stdout]).toEqual([1, expect.stringMatching(/WRONG.*takes no writes/)]);
  limitFiles("unlimited");
  await expect.poll(health).toBe(200);
});
