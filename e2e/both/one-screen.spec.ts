import type { Page } from "@playwright/test";
import { expect, test } from "@/harness/browser/fixtures";
import { stageMoves, stageTurns } from "@/harness/browser/staging";
import { playOut } from "@/harness/http-player";

const CONTROLS = "h1, button[name=category], [name=hold], [aria-keyshortcuts=R], form li b, header a";

/** Where the controls of a turn lie, as [left, top, right, bottom]. */
function places(page: Page, selector = CONTROLS) {
  return page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .map((one) => one.getBoundingClientRect())
        .map(({ left, top, right, bottom }) => [left, top, right, bottom].map(Math.round)),
    );
}

async function expectInView(page: Page, selector = CONTROLS) {
  const { width, height } = page.viewportSize()!;
  expect(
    (await places(page, selector)).filter(
      ([left, top, right, bottom]) => left < 0 || top < 0 || right > width || bottom > height,
    ),
  ).toEqual([]);
}

for (const [rules, boxes, height] of [
  ["mini-dice", 13, 44],
  ["classic", 13, 44],
  ["yatzy", 15, 40],
] as const) {
  test(`a turn of ${rules} fits one screen with 1, 2 and 8 players, and nothing moves`, async ({
    player,
    httpPlayer,
  }) => {
    const [ann, bob] = [await player("W".repeat(25)), await httpPlayer("M".repeat(25))];
    const { page } = ann;
    const http = await ann.overHttp();
    for (const [players, bots] of [
      ["1", "0"],
      ["2", "0"],
      ["8", "6"],
    ]) {
      const game = await http.createGame({ rules, players, bots, hints: "on", deadline: "3" });
      if (players !== "1") await bob.submit(game, "Join game");
      await playOut(game, [bob]);
      await ann.open(game);
      const fixed = "[aria-keyshortcuts=R], tbody th[scope=row]";
      const before = await places(page, fixed);
      await ann.roll("2 rolls");
      await expectInView(page);
      const heights = (await places(page, "button[name=category]")).map(([, top, , bottom]) => bottom - top);
      expect([heights.length, Math.min(...heights) >= height]).toEqual([boxes, true]);

      await ann.button("Hint").click();
      await expect(page.locator("[data-marked]").or(page.getByText("Roll all five")).first()).toBeAttached();
      await expect(ann.button("Close the hint")).toBeInViewport({ ratio: 0.9 });
      await expectInView(page);
      expect(await places(page, fixed)).toEqual(before);
    }
  });
}

test("dice and Roll stay in view sideways, on the smallest phone and with large text", async ({ player }) => {
  const ann = await player("Ann", { viewport: { width: 640, height: 360 } });
  await ann.createGame({ players: "4", bots: "3", rules: "classic", hints: "on" });
  await ann.roll("2 rolls");
  await expectInView(ann.page);
  await ann.button("Hint").click();
  await expect(ann.button("Close the hint")).toBeVisible();
  for (const [width, height] of [
    [360, 640],
    [320, 568],
  ])
    for (const size of ["100%", "150%", "200%"]) {
      await ann.page.setViewportSize({ width, height });
      await ann.page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
      await expectInView(ann.page, "h1, [name=hold], [aria-keyshortcuts=R]");
      expect((await places(ann.page)).filter(([left, , right]) => left < 0 || right > width)).toEqual([]);
      await ann.button(/^Yahtzee/).scrollIntoViewIfNeeded();
      await expect(ann.button(/^Yahtzee/)).toBeInViewport({ ratio: 0.9 });
      expect(await ann.page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }
});

test("among many, each card and all cards are one tap away, and so is a category's meaning", async ({
  player,
}) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "8", bots: "7" });
  const heads = ann.page.getByRole("table").first().getByRole("columnheader");
  await expect(heads).toHaveText(["Box", ann.name, "Steady Bot 7"]);
  await ann.link(/^Steady Bot 3/).click();
  await expect(heads).toHaveText(["Box", ann.name, "Steady Bot 3"]);
  await ann.follow("All cards");
  await expect(heads).toHaveCount(9);
  await expectInView(ann.page, "th, td");
  await ann.follow("Back to the dice");
  await ann.page.getByText("Twos", { exact: true }).click();
  await expect(ann.page.getByText("Add up your 2s.")).toBeInViewport();
  await ann.page.mouse.click(300, 300);
  await expect(ann.page.getByText("Add up your 2s.")).toBeHidden();
});

test("five alike, a large straight and the bonus each get their moment", async ({ player, server }) => {
  const ann = await player("Ann");
  const game = await ann.createGame({ players: "1", rules: "classic" });
  for (const [moment, ...steps] of [
    ["Yahtzee! Five alike!", "22222"],
    ["A large straight!", "yahtzee", "23456", "large-straight"],
    ["Bonus: 35 points!", "66661", "sixes", "55551", "fives", "44441", "fours", "33312", "threes"],
  ]) {
    await stageMoves(server, game, ...steps);
    await ann.open(game);
    await expect(ann.page.getByText(moment)).toBeInViewport();
  }
});

test("the start and the result each begin at the top, with the last turn in view", async ({
  player,
  server,
}) => {
  const ann = await player("Ann");
  const game = await ann.createGame({ players: "3", bots: "1" });
  await ann.button("Start game").click();
  await expect(ann.heading).toContainText("Your turn");
  await expect(ann.heading).toBeInViewport();
  await stageTurns(server, game, 1);
  await ann.open(game);
  await ann.roll("2 rolls");
  await ann.roll("1 roll");
  await ann.roll("no rolls");
  await ann.page.locator("button[name=category]").click();
  await expect(ann.heading).toContainText(/won|share the win/);
  for (const part of [ann.heading, ann.button("Rematch"), ann.page.getByText(/^Steady Bot: \d+ in /)])
    await expect(part).toBeInViewport({ ratio: 1 });
  expect(await ann.page.evaluate(() => scrollY)).toBe(0);
});

test("a chosen face shows at the table, a setting asks before every score, and Enter on a die burns no roll", async ({
  player,
}) => {
  const ann = await player("Ann");
  await ann.open("/settings");
  for (const name of ["Teal", "🦊"]) await ann.page.getByRole("radio", { name }).check();
  await ann.page.getByLabel("Ask before every score").check();
  await ann.button("Save my choices").click();
  await expect(ann.page.getByText("Saved.")).toBeVisible();
  await ann.createGame({ bots: "1", hints: "on" });
  await expect(ann.page.locator("li [data-colour='3'][data-mark='🦊']")).toBeVisible();
  await ann.roll("2 rolls");
  await expect(ann.button("Hint")).toBeEnabled();
  await ann.die(2).press("Enter");
  await expect(ann.die(2)).toBeChecked({ checked: ann.hasScript });
  await ann.button(/^Chance/).click();
  await expect(ann.heading).toContainText("2 rolls left");
  await ann.button(/^Yes, score \d+$/).click();
  await expect(ann.heading).toContainText("Not rolled yet");
});

test("table talk is marked at home and on the board until it has been opened", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await ann.createGame({ players: "2" });
  await bob.submit(game, "Join game");
  await bob.submit(game, "👏", { text: "👏" });
  await ann.open("/");
  await ann.follow(/Round 1 New messages/);
  await ann.openDrawer("Table talk New messages");
  await expect(ann.page.getByRole("log")).toBeInViewport();
  await expect(ann.link("Table talk")).toBeAttached();
  await ann.open("/");
  await expect(ann.page.getByText("New messages")).toBeHidden();
});

test("whoever is not at the table is told why, and shown a way on", async ({
  player,
  visitor,
  httpPlayer,
}) => {
  const game = await (await httpPlayer("Ann")).createGame({ players: "1" });
  const [signedOut, late] = [await visitor("Ann"), await player("Bob")];
  await signedOut.open(game);
  await signedOut.follow("Sign in to take your turn");
  await expect(signedOut.page.locator("[name=next]")).toHaveValue(game);
  await late.open(game);
  await expect(late.page.getByText("This game started without you")).toBeInViewport();
  await late.follow("Start a game of your own");
  await expect(late.heading).toHaveText("New game");
});
