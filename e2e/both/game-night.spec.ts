import { expect } from "@playwright/test";
import { test } from "@/harness/browser/fixtures";
import { stage } from "@/harness/browser/staging";
import { accepted } from "@/harness/drive";
import { ServerProcess } from "@/harness/server-process";
import { play } from "@/lib/core/game/play";
import { openCategories, payoutsOf } from "@/lib/core/rules/card";

/** Writes the least that each box can hold, in all but the last `left` rounds. */
function fillPadUntil(server: ServerProcess, path: string, left: number) {
  return stage(server, path, (game) => {
    const { rules, seats, current: seat } = game.state;
    const [box, ...later] = openCategories(rules, seats[seat].card);
    return later.length < left || !box
      ? game
      : accepted(play(game, { type: "write", seat, category: box.id, points: payoutsOf(box)[0] }));
  });
}

test("an evening on the pad, with a television beside it", async ({ visitor, server, javaScriptEnabled }) => {
  const [keeper, tv] = [
    await visitor("Keeper"),
    await visitor("TV", { viewport: { width: 1280, height: 720 } }),
  ];
  const { page } = keeper;
  const said = (text: string) => expect(page.locator("#turn").getByText(text)).toBeVisible();
  const open = (category: string) => keeper.button(`Write points in ${category}`).click();
  const tap = (name: string) => keeper.drawer.getByRole("button", { name, exact: true }).click();
  const correct = (box: string) => page.locator(`[name=correct][value="${box}"]`).click();

  await keeper.open("/table?dice=real");
  await page.getByLabel("Names").fill("Gran, Tim");
  await keeper.choose({ rules: "classic" });
  await keeper.button("Start game").click();
  await open("Full House");
  const game = new URL(page.url()).pathname;
  await expect(page.locator("[name=points]")).toHaveText(["0", "25"]);
  await tap("Close");
  await expect(keeper.drawer).toBeHidden();

  await open("Yahtzee");
  await tap("50");
  await said("Gran: 50 in Yahtzee");
  await open("Fours");
  await tap("8");
  await said("Tim: 8 in Fours");
  await open("Fives");
  await tap("25 +100");
  await said("Gran: 25 in Fives, and 100 for the joker");
  await correct("1:fours");
  await tap("12");
  await said("Corrected: Tim’s Fours from 8 to 12");
  await open("Chance");
  await tap("22");
  await said("Tim: 22 in Chance");
  await open("Large Straight");
  await tap("40 with a joker +100");
  await said("Gran: 40 in Large Straight, and 100 for the joker");
  await keeper.button("Undo").click();
  await said("Undone: Gran’s 40 in Large Straight");

  await keeper.openDrawer("Menu");
  await keeper.follow("Add or rename players");
  await page.getByLabel("Player 2").fill("Timmy");
  await keeper.button("Save names").click();
  await expect(keeper.heading).toContainText("Gran’s turn");
  await keeper.open(`${game}/players`);
  await page.getByLabel("Who is joining?").fill("Zoë");
  await keeper.button("Add player").click();
  await said("Added. They play after this turn.");

  await keeper.openDrawer("Menu");
  await keeper.follow("Show on a big screen");
  const code = (await page.getByText(/^\d{3} \d{3}$/).textContent())!;
  await tv.open("/screen");
  await tv.page.getByLabel("Code").fill("12345");
  await tv.button("Show the game").click();
  await expect(tv.alert).toContainText("That code is wrong or has lapsed.");
  await tv.page.getByLabel("Code").fill(code);
  await tv.button("Show the game").click();
  const standings = tv.page.getByRole("listitem");
  await expect(standings).toHaveText(["Gran 175", "Timmy 34", "Zoë 0"]);
  await expect(tv.page.locator("main").locator("a, button, input, summary")).toHaveCount(0);

  // The television is never touched again, with or without JavaScript.
  await fillPadUntil(server, game, 1);
  await expect(standings).toHaveText([
    "Gran 175 In the lead",
    "Timmy 34 Cannot catch up",
    "Zoë 5 Cannot catch up",
  ]);
  await fillPadUntil(server, game, 0);
  await keeper.open(game);
  await said("Tonight: Gran 1 win");
  await correct("0:yahtzee");
  await tap("0");
  await expect(keeper.heading).toHaveText("Timmy won by 4: 34 points");
  await said("Tonight: Timmy 1 win");
  // Without JavaScript the page begins at its top again.
  const corrected = page.getByText("Corrected: Gran’s Yahtzee from 50 to 0");
  await expect(javaScriptEnabled ? corrected.last() : corrected.first()).toBeInViewport();

  await keeper.choose({ starter: "2" });
  await keeper.button("Again").click();
  await expect(keeper.heading).toContainText("Zoë’s turn");
  await expect(tv.heading).toHaveText("Zoë’s turn");
  await expect(tv.page.getByText("Tonight: Timmy 1 win")).toBeVisible();

  await keeper.open("/table?dice=real");
  await expect(page.getByRole("radio", { name: /^Classic/ })).toBeChecked();
  for (const name of ["Timmy", "Zoë"]) await page.getByRole("checkbox", { name }).check();
  await keeper.button("Start game").click();
  await expect(keeper.heading).toContainText("Timmy’s turn");
  await expect(tv.heading).toHaveText("Timmy’s turn");
  await keeper.open("/advisor");
  await expect(keeper.button("Classic")).toHaveAttribute("aria-current");
});

test("a correction to points that the box cannot hold changes nothing", async ({ visitor }) => {
  const keeper = await visitor("Keeper");
  await keeper.open("/table?dice=real");
  await keeper.page.getByLabel("Names").fill("Gran");
  await keeper.button("Start game").click();
  await keeper.button("Write points in Fives").click();
  await keeper.button("15").click();
  await keeper.page.locator("[name=correct]").click();
  await keeper.button("20").evaluate((button: HTMLButtonElement) => (button.value = "23"));
  await keeper.button("20").click();
  await expect(keeper.alert).toHaveText("Fives cannot hold “23”. It can hold 0, 5, 10, 15, 20 or 25.");
  await expect(keeper.page.locator("tfoot td")).toHaveText(["15"]);
});

test("house rules are chosen, told and remembered, and what waits for the coach follows by itself", async ({
  player,
  visitor,
}) => {
  const [ann, bob] = [await player("Ann"), await visitor("Bob")];
  const { page } = ann;
  await ann.open("/games/new");
  await expect(page.getByText("Is five alike a Full House?")).toBeHidden();
  const game = await ann.createGameByForm({ rules: "house", extraBonus: "50", fiveAlikeHouse: "1" });
  await bob.open(game);
  await expect(
    bob.page.getByText("House rules: 50 for each further Yahtzee and five alike as a Full House."),
  ).toBeVisible();
  await bob.page.getByText("Rules and fair dice").click();
  await bob.page.locator("main").getByRole("link", { name: "How to play" }).click();
  await expect(
    bob.page.getByText("Three of one number and two of another, or five alike. 25 points."),
  ).toBeVisible();
  await ann.open("/games/new");
  await expect(page.getByRole("radio", { name: "+50" })).toBeChecked();

  // No other test asks for these rules, so the server has yet to solve them.
  await ann.createGame({ rules: "house", upperBonus: "35", players: "2", bots: "1", hints: "on" });
  await ann.roll("2 rolls");
  await ann.button("Hint").click();

  const first = await bob.open("/advisor?rules=house&joker=forced&dice=12346&rollsLeft=2#advice");
  expect(await first.text()).toContain("The coach is thinking");
  await expect(page.getByRole("group", { name: "Hint" })).toBeVisible({ timeout: 60_000 });
  await expect(bob.page.getByText("Play perfectly from here")).toBeVisible({ timeout: 60_000 });
});
