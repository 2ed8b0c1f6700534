import { expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";

const CARD = {
  ones: 3,
  twos: 6,
  threes: 6,
  fours: 8,
  fives: 10,
  sixes: 18,
  "three-of-a-kind": 27,
  "four-of-a-kind": 0,
  "full-house": 25,
  "large-straight": 0,
  chance: 24,
  yahtzee: 0,
};

test("the advisor takes tapped dice and an opponent, and keeps them when the rules change", async ({
  visitor,
  server,
}) => {
  const ann = await visitor("Ann");
  const boxes = Object.entries(CARD).flatMap(([id, points]) => [
    `${id}=${points}`,
    `opponent-${id}=${points}`,
  ]);
  await ann.open(`/advisor?${boxes.join("&")}`);
  await expect(ann.button("Get advice")).toBeInViewport();
  const dice = ann.page.getByLabel("Dice", { exact: true });
  for (const [count, face] of [..."65635"].entries()) {
    await expect(dice).toHaveValue("65635".slice(0, count));
    await ann.button(`A die showing ${face}`).click();
  }
  const card = Object.entries(CARD)
    .map((entry) => entry.join(":"))
    .join(",");
  const { win } = await (
    await fetch(`${server.url}/api/advice?dice=65635&rollsLeft=2&filled=${card}&opponent=${card}`)
  ).json();
  const answer = ann.page.getByText(`Your chance of winning is ${Math.round(100 * win.chance)}%.`);
  await expect(answer).toBeVisible();

  await ann.button("Yatzy").click();
  await expect(ann.page.getByLabel("Two Pairs").first()).toBeVisible();
  await ann.button("Mini Dice").click();
  await expect(answer).toBeVisible();
});

test("chances show live against the Champion, and the review steps through the game", async ({
  player,
  server,
}) => {
  const ann = await player("Ann");
  const game = await ann.createGame({ players: "2", hints: "on", bots: "1", level: "champion" });
  await expect(ann.link(/^Champion Bot ≈(4|5)\d% to win/)).toBeVisible();

  await stageTurns(server, game);
  await ann.open(`${game}/review`);
  await expect(ann.page.getByText(/you beat Champion Bot|Champion Bot beat you|tied/)).toBeVisible();
  await expect(ann.page.getByRole("heading", { name: "The roll that swung it most" })).toBeVisible();
  // A gamble is no best move for points, so the two counts never add up to more than the choices.
  const champion = await ann.page
    .locator("section", { has: ann.page.getByRole("heading", { name: "Champion Bot" }) })
    .innerText();
  const [, best, choices] = /best moves for points: (\d+) of (\d+)/.exec(champion)!.map(Number);
  const gambles = /(One|\d+) choices? gave up/.exec(champion)?.[1].replace("One", "1") ?? 0;
  expect(best + Number(gambles)).toBeLessThanOrEqual(choices);
  await ann.link("Step through this turn").first().click();
  await expect(ann.heading).toHaveText(/^Roll 1 of \d+$/);
  await expect(ann.page.locator("tfoot td")).toHaveText(["0", "0"]);
  await ann.follow("Next roll");
  await expect(ann.heading).toHaveText(/^Roll 2 of/);
});
