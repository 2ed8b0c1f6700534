import { expect, test } from "@/harness/browser/fixtures";
import { HttpPlayer, playOut } from "@/harness/http-player";

test("a move needs no page load, and keeps focus and scroll; the keyboard is enough", async ({ player }) => {
  const ann = await player("Ann", { viewport: { width: 320, height: 480 } });
  const { page } = ann;
  await ann.createGame({ players: "1" });
  let loads = 0;
  page.on("load", () => loads++);
  const history = await page.evaluate(() => window.history.length);
  await ann.button(/^Roll/).focus();
  const scrolling = page.getByRole("region", { name: "Scorecard" }).locator("..");
  await scrolling.evaluate((card) => card.scrollTo(0, 40));

  await page.keyboard.press("r");
  await expect(ann.heading).toContainText("2 rolls left");
  await expect(ann.button(/^Roll/)).toBeEnabled();
  const first = await ann.dice();
  for (const key of ["1", "2", "5", "2", "R"]) await page.keyboard.press(key);
  await expect(ann.heading).toContainText("1 roll left");
  expect((await ann.dice()).filter((_, position) => position % 4 === 0)).toEqual([first[0], first[4]]);
  await expect(page.locator("[name=hold]:checked")).toHaveCount(2);
  await expect(ann.button(/^Roll/)).toBeFocused();
  expect(await scrolling.evaluate((card) => card.scrollTop)).toBe(40);

  await ann.button(/^Chance/).press("Enter");
  await expect(ann.button("Roll the dice")).toBeFocused();
  await expect(page.getByRole("status")).toContainText(/You scored \d+ in Chance/);
  expect([loads, await page.evaluate(() => window.history.length)]).toEqual([0, history]);
});

test("Roll tapped twice, 80 ms apart, is one roll", async ({ player }) => {
  const ann = await player("Ann");
  const game = await ann.createGame({ players: "1" });
  await ann.button(/^Roll/).evaluate(async (button: HTMLElement) => {
    button.click();
    await new Promise((resolve) => setTimeout(resolve, 80));
    button.click();
  });
  await expect(ann.button("Roll again (2 left)")).toBeEnabled();
  expect((await (await ann.overHttp()).record(game)).moves).toHaveLength(1);
});

test("news from others undoes neither my holds nor the question put to me", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await ann.createGame({ players: "2" });
  await bob.submit(game, "Join game");
  await ann.roll("2 rolls");
  await ann.die(0).check();
  await ann
    .button(/^(Yahtzee|Large Straight), 0 points/)
    .first()
    .click();
  await expect(ann.button("Yes, score 0")).toBeVisible();
  await bob.submit(game, "Send", { text: "Take your time" });
  await expect(ann.page.getByRole("list", { name: "Players" })).toContainText("Take your time");
  await expect(ann.die(0)).toBeChecked();
  await expect(ann.button("Yes, score 0")).toBeVisible();
});

test("a double tap on Remove removes one bot", async ({ player }) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "4", bots: "2" });
  await expect(ann.button(/^Remove/)).toHaveCount(2);
  await ann
    .button(/^Remove/)
    .first()
    .click();
  await expect(ann.button(/^Remove/)).toHaveCount(1);
  await ann.page.mouse.down({ clickCount: 2 });
  await ann.page.mouse.up({ clickCount: 2 });
  await ann.button("Start game").click();
  await expect(ann.page.locator("tfoot td")).toHaveCount(2);
});

test("rolled dice tumble, unless reduced motion is set", async ({ player }) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "1" });
  await ann.roll("2 rolls");
  const die = ann.page.locator("[name=hold] + i").first();
  await expect(die).toHaveCSS("animation-name", /tumble/);
  await ann.page.emulateMedia({ reducedMotion: "reduce" });
  await expect(die).toHaveCSS("animation-name", "none");
});

test("joins appear in the lobby, and the your-turn count in the header and the title", async ({
  player,
  httpPlayer,
}) => {
  const ann = await player("Ann", { permissions: ["clipboard-read", "clipboard-write"] });
  const bob = await httpPlayer("Bob");
  const game = await ann.createGame({ players: "2" });
  await ann.button("Copy link").click();
  await expect(ann.page.getByText("Copied.")).toBeVisible();
  expect(await ann.page.evaluate(() => navigator.clipboard.readText())).toContain(game);
  await bob.submit(game, "Join game");
  await ann.playTurn();

  await ann.open("/rules");
  await expect(ann.page).toHaveTitle("How to play · Mini Dice");
  await playOut(game, [bob]);
  await expect(ann.link("Your turn: 1")).toBeVisible();
  await expect(ann.page).toHaveTitle("(1) How to play · Mini Dice");
});

test("without a stream, polling pauses in a hidden tab, and outlives a run of 502s", async ({
  player,
  startServer,
}) => {
  const { url } = await startServer({ WAITING_CONNECTIONS: "0" });
  const ann = await player("Ann", { baseURL: url });
  const { page } = ann;
  await page.clock.install();
  const game = await ann.createGame({ players: "2" });
  let polls = 0;
  await page.route(
    "**/poll/games/**",
    (route) => (polls++, route.fulfill({ status: 502, body: "Bad gateway" })),
  );
  await expect.poll(() => polls).toBeGreaterThan(1);

  const setHidden = (value: boolean) =>
    page.evaluate(
      (value) => void Object.defineProperty(document, "hidden", { value, configurable: true }),
      value,
    );
  await setHidden(true);
  await (await new HttpPlayer(url).signUp("Bob")).submit(game, "Join game");
  await page.unrouteAll({ behavior: "wait" });
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.clock.runFor(60_000);
  expect(asked).toEqual([]);
  await setHidden(false);
  await expect(ann.heading).toContainText("Your turn");
});

test("a move sent while the server is away says so, and the page comes back by itself", async ({
  player,
  startServer,
}) => {
  const server = await startServer();
  const ann = await player("Ann", { baseURL: server.url });
  await ann.createGame({ players: "1" });
  await server.stop();
  await ann.button("Roll the dice").click();
  await expect(ann.heading).toHaveText("Back in a moment");
  await server.start();
  await ann.roll("2 rolls");
});
