import { expect, test } from "@/harness/browser/fixtures";
import { stageMoves, stageTurns } from "@/harness/browser/staging";

test("a bot in one tap, its reply at once, and a review that adds up", async ({ player, server }) => {
  const ann = await player("Ann");
  await ann.open("/");
  await ann.button("Play a bot").click();
  await ann.playTurn();
  await expect(ann.page.getByText(/^Steady Bot: \d+ in /)).toBeVisible();
  await ann.openDrawer("Menu");
  await ann.page.getByText("Rules and fair dice").click();
  await expect(ann.page.getByText("Thirteen boxes, with no bonuses")).toBeVisible();
  await ann.closeDrawer();
  await ann.roll("2 rolls");
  await expect(ann.button("Hint")).toBeHidden();

  const game = new URL(ann.page.url()).pathname;
  const http = await ann.overHttp();
  expect(await http.submit(game, "Roll", { hint: "yes" })).toContain("notice=hints-off");
  await stageTurns(server, game);
  await ann.open(game);
  await ann.follow("Luck or skill?");
  const cells = await ann.page
    .locator("section", { has: ann.page.getByRole("heading", { name: ann.name }) })
    .getByRole("cell")
    .allTextContents();
  const [average, luck, choices, total] = cells.map((cell) => Number(cell.replace("−", "-")));
  expect([average, total]).toEqual([229.6, (await http.record(game)).players[0].total]);
  expect(average + luck + choices).toBeCloseTo(total, 6);
  await expect(ann.page.getByRole("img", { name: "Expected final score" })).toBeVisible();
});

test("a hint in a classic game, which says why and marks the dice", async ({ player, server }) => {
  const ann = await player("Ann");
  await ann.open("/games/new");
  await ann.page.getByText("More options").click();
  await ann.choose({ players: "1", rules: "classic" });
  await ann.page.getByLabel("Allow hints").check();
  await ann.button("Create game").click();
  await expect(ann.page.getByRole("row", { name: "Bonus at 63" })).toContainText(/0$/);
  await stageMoves(server, new URL(ann.page.url()).pathname, "23452");
  await ann.open(ann.page.url());
  await ann.die(4).check();
  await ann.button("Hint").click();
  await expect(ann.page.getByRole("group", { name: "Hint" })).toContainText("5 in 9 for Large Straight");
  await expect(ann.page.locator("[data-marked] > [name=hold]")).toHaveCount(4);
  await expect(ann.die(4)).toBeChecked();
  await ann.roll("1 roll");
  await expect(ann.page.getByRole("group", { name: "Hint" })).toBeHidden();
});

test("a joker's choice is narrowed, with the reason, and earns its bonus", async ({ player, server }) => {
  const ann = await player("Ann");
  const path = await ann.createGame({ players: "1", rules: "classic" });
  await stageMoves(server, path, "44444", "yahtzee", "44444");

  await ann.open(path);
  await expect(ann.page.getByText("It must go into Fours, because that box is open.")).toBeVisible();
  await expect(ann.page.locator("button[name=category]")).toHaveCount(1);
  await ann.button("Fours, 20 points").click();
  await expect(ann.page.getByRole("row", { name: "Yahtzee 50 +100" })).toBeVisible();
  await expect(ann.page.locator("tfoot td")).toHaveText("170");
});

test("the advisor points at an impossible box, keeps the rest, and agrees with its API", async ({
  visitor,
  server,
}) => {
  const ann = await visitor("Ann");
  await ann.open("/advisor");
  await ann.button("Classic").click();
  await expect(ann.button("Classic")).toHaveAttribute("aria-current", "true");

  const twos = ann.page.getByRole("combobox", { name: "Twos", exact: true });
  await expect(twos.getByRole("option")).toHaveText(["", "0", "2", "4", "6", "8", "10"]);
  await expect(ann.page.getByRole("combobox", { name: "Joker bonus", exact: true })).toContainText("1200");
  await ann.open("/advisor?rules=classic&dice=66661&rollsLeft=2&twos=3");
  await expect(ann.alert).toContainText("cannot hold “3”");
  await expect(twos).toHaveAttribute("aria-invalid", "true");
  await twos.selectOption("4");
  await ann.page.getByLabel("Dice", { exact: true }).fill("６ ６ ６ ６ １");
  await ann.button("Get advice").click();
  await expect(ann.page.getByRole("row", { name: "Hold 6 6 6 6 Best" })).toBeVisible();
  await expect(ann.page.getByRole("row", { name: "Yahtzee 30.6%" })).toBeVisible();

  const advice = await (
    await fetch(`${server.url}/api/advice?rules=classic&dice=66661&rollsLeft=2&filled=twos:4`)
  ).json();
  expect(advice).toMatchObject({ best: { keep: [6, 6, 6, 6] }, points: { sixes: 24 } });
  await expect(ann.page.getByText(advice.expectedRest.toFixed(1))).toBeVisible();
  const refused = await fetch(`${server.url}/api/advice?dice=7&rollsLeft=2`);
  expect([refused.status, await refused.json()]).toEqual([
    400,
    { error: "dice: A die shows 1 to 6, not “7”." },
  ]);
});
