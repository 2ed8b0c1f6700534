import { expect, test } from "@/harness/browser/fixtures";
import { Player } from "@/harness/browser/player";

async function start(keeper: Player, names: string, choices: Record<string, string>) {
  await keeper.page.getByLabel("Names").fill(names);
  await keeper.choose(choices);
  await keeper.button("Start game").click();
}

test("a Classic pad with a joker and an undo, from the names to Again", async ({ visitor }) => {
  const [keeper, watcher] = [await visitor("Keeper"), await visitor("Watcher")];
  const { page } = keeper;
  const dice = page.getByLabel("Dice", { exact: true });
  const turnOf = (name: string) => expect(keeper.heading).toHaveText(`${name}’s turn: No dice entered yet`);
  const enter = async (faces: string) => {
    await dice.fill(faces);
    await keeper.button("Enter dice").click();
  };
  const write = async (category: string, points: string) => {
    await keeper.button(`Write points in ${category}`).click();
    await keeper.drawer.getByRole("button", { name: points, exact: true }).click();
  };

  await keeper.open("/table");
  await start(keeper, "A,B,C,D,E,F,G,H,I", { dice: "real", rules: "classic" });
  await expect(keeper.alert).toHaveText("A table has room for 8 players at most.");
  await expect(page.getByLabel("Names")).toHaveValue("A,B,C,D,E,F,G,H,I");
  await page.getByLabel("Allow hints").check();
  await start(keeper, "Gran\n Tim,", {});
  await turnOf("Gran");

  for (const wrong of ["4444", "44447"]) {
    await enter(wrong);
    await expect(keeper.alert).toContainText("Give five dice, each from 1 to 6");
    await expect(dice).toHaveValue(wrong);
  }
  await dice.clear();
  for (let count = 0; count < 5; count++) {
    await expect(dice).toHaveValue("4".repeat(count));
    await keeper.button("A die showing 4").click();
  }
  await keeper.button("Hint").click();
  await expect(page.getByRole("group", { name: "Hint" })).toContainText("Score 50 in Yahtzee");
  await keeper.button("Yahtzee, 50 points").click();
  await turnOf("Tim");

  await write("Fives", "20");
  await turnOf("Gran");
  await keeper.button("Undo").click();
  await turnOf("Tim");
  await write("Yahtzee", "0");
  await turnOf("Gran");
  await enter("4 4 4 4 4");
  await expect(page.getByText("Joker, and 100 bonus points!")).toBeVisible();
  await keeper.button("Fours, 20 points").click();
  await turnOf("Tim");
  await write("Fours", "12");
  await turnOf("Gran");

  await watcher.open(await page.getByLabel("Send them this link").inputValue());
  await expect(watcher.page.locator("tfoot td")).toHaveText(["170", "12"]);
  await expect(watcher.page.getByRole("button")).toHaveCount(0);

  const rest = {
    Ones: "11123",
    Twos: "22234",
    Threes: "33345",
    Fives: "55512",
    Sixes: "66612",
    "Three of a Kind": "55543",
    "Four of a Kind": "12346",
    "Full House": "22333",
    "Small Straight": "12346",
    "Large Straight": "23456",
  };
  const [overHttp, game] = [await keeper.overHttp(), new URL(page.url()).pathname];
  for (const [label, faces] of Object.entries(rest)) {
    for (const name of ["Gran", "Tim"]) {
      expect(await overHttp.page(game)).toContain(`${name}’s turn`);
      await overHttp.submit(game, "Enter dice", { dice: faces });
      await overHttp.submit(game, "Enter dice", { category: label.toLowerCase().replaceAll(" ", "-") });
    }
  }
  await keeper.open(game);
  for (const name of ["Gran", "Tim"]) {
    await turnOf(name);
    await enter("23456");
    await keeper.button(/^Chance, /).click();
  }
  await expect(keeper.heading).toHaveText("Gran won by 158: 393 points");
  await expect(page.locator("tfoot td")).toHaveText(["393", "235"]);
  await keeper.button("Again").click();
  await turnOf("Tim");
});

test("pass and play says whose turn it is", async ({ visitor }) => {
  const keeper = await visitor("Keeper");
  await keeper.open("/");
  await keeper.follow("Score pad");
  await start(keeper, "Gran, Tim", { dice: "app" });
  for (const name of ["Gran", "Tim", "Gran"]) {
    await expect(keeper.page.getByText(`Over to ${name}`)).toBeInViewport();
    await keeper.button("Roll the dice").click();
    await expect(keeper.heading).toContainText(new RegExp(`^${name}’s turn: \\d`));
    await keeper.page.locator("button[name=category]:not([data-worth=none])").first().click();
  }
  await keeper.open("/");
  await expect(keeper.link(/^Gran and Tim.*just now/)).toBeVisible();
});
