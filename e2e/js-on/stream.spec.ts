import type { Page } from "@playwright/test";
import { ENGINES, expect, test } from "@/harness/browser/fixtures";
import { HttpPlayer } from "@/harness/http-player";

/** With the page's timers stopped it cannot poll, so whatever still arrives has come by the stream. */
async function stopPolling(page: Page) {
  await page.evaluate(() => {
    for (let timer = setTimeout(() => undefined) as unknown as number; timer > 0; timer--)
      clearInterval(timer);
  });
}

for (const engine of ENGINES)
  test(`news comes by the stream from another process, on ${engine}`, async ({
    player,
    installation,
    startServer,
  }) => {
    const settings = await installation(engine);
    const [here, there] = [await startServer(settings), await startServer(settings)];
    const ann = await player("Ann", { baseURL: here.url });
    const bob = await new HttpPlayer(there.url).signUp("Bob");
    const game = await (await ann.overHttp()).createGame({ players: "2", starter: "me" });
    await Promise.all([ann.page.waitForResponse(/poll\/games/), ann.open(game)]);
    await stopPolling(ann.page);
    await bob.submit(game, "Join game");
    await expect(ann.heading).toContainText("Your turn");
    await expect(ann.page).toHaveTitle(/^\(1\) Your turn/);
  });

test("ten tabs share one connection, rest while nothing happens, and outlive a restart", async ({
  player,
  startServer,
}) => {
  const server = await startServer({ WAITING_CONNECTIONS: "2" });
  const ann = await player("Ann", { baseURL: server.url });
  const bob = await new HttpPlayer(server.url).signUp("Bob");
  const game = await (await ann.overHttp()).createGame({ players: "2", starter: "me" });
  const tabs = [];
  while (tabs.length < 10) {
    const tab = await ann.page.context().newPage();
    await Promise.all([tab.waitForResponse(/poll\/games/), tab.goto(game)]);
    tabs.push(tab);
  }
  const asked: string[] = [];
  ann.page.context().on("request", (request) => asked.push(request.url()));
  await expect(async () => {
    asked.length = 0;
    await ann.page.waitForTimeout(2500);
    expect(asked).toEqual([]);
  }).toPass();

  const [spare, surplus] = [await bob.get("/poll/events"), await bob.get("/poll/events")];
  expect([spare.status, surplus.status]).toEqual([200, 503]);
  await server.stop();
  // A stream that shutdown had to cut off would fail here.
  expect(await spare.text()).toContain("data: open");
  await server.start();
  await bob.submit(game, "Join game");
  for (const tab of tabs) await expect(tab.getByRole("heading", { level: 1 })).toContainText("Your turn");
});

test("a browser without shared workers has its own stream, and drops one that has gone silent", async ({
  player,
}) => {
  const ann = await player("Ann");
  await ann.page.addInitScript(() => delete window.SharedWorker);
  await ann.page.clock.install();
  await Promise.all([
    ann.page.waitForResponse(/poll\/events/),
    ann.page.waitForResponse(/poll\/turns/),
    ann.open("/"),
  ]);
  // As when a laptop's lid is opened again.
  await Promise.all([ann.page.waitForResponse(/poll\/events/), ann.page.clock.fastForward("08:00:00")]);
  await (await ann.overHttp()).createGame({ players: "1" });
  await expect(ann.link(/^Solo game/)).toBeVisible();
});
