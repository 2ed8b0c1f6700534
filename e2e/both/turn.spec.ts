import { expect, test } from "@/harness/browser/fixtures";
import { expectedPoints } from "@/harness/browser/scoring";

test("a zero while rolls remain is confirmed first, and then differs from an open box", async ({
  player,
}) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "1" });
  const zero = expectedPoints(await ann.roll("2 rolls")).Yahtzee === 0 ? "Yahtzee" : "Large Straight";
  await ann.die(2).check();
  await ann.button(`${zero}, 0 points`).click();
  await ann.button("No, keep playing").click();
  await expect(ann.button("Yes, score 0")).toBeHidden();
  await expect(ann.die(2)).toBeChecked();

  await ann.button(`${zero}, 0 points`).click();
  await ann.button("Yes, score 0").click();
  await expect(ann.page.getByRole("row", { name: zero }).getByRole("cell")).toHaveText("0");
  await expect(ann.page.getByRole("row", { name: "Chance" }).getByRole("cell")).toBeEmpty();
});

test("holding all five is refused in plain words, and the holds stay", async ({ player }) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "1" });
  await ann.roll("2 rolls");
  for (let position = 0; position < 5; position++) await ann.die(position).check();
  await ann.button(/^Roll/).click();
  await expect(ann.alert).toContainText("You are holding all five dice");
  await expect(ann.page.locator("[name=hold]:checked")).toHaveCount(5);
  await expect(ann.heading).toContainText("2 rolls left");
});

test("a tab from yesterday is refused over the current board", async ({ player }) => {
  const ann = await player("Ann");
  await ann.page.route("**/poll/**", (route) => route.abort());
  const game = await ann.createGame({ players: "1" });
  await (await ann.overHttp()).submit(game, "Roll");
  await ann.button("Roll the dice").click();
  await expect(ann.alert).toContainText("The game had already moved on");
  await expect(ann.heading).toContainText("2 rolls left");
});

test("a refresh repeats no move, and dice and Roll stay in reach at the foot of the card", async ({
  player,
}) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "1" });
  const dice = await ann.roll("2 rolls");
  await ann.page.reload();
  await expect(ann.page).toHaveTitle(`(1) Your turn: ${dice.join(" ")}, 2 rolls left · Mini Dice`);
  await ann.button(/^Yahtzee/).scrollIntoViewIfNeeded();
  await expect(ann.die(0)).toBeInViewport();
  await expect(ann.button(/^Roll/)).toBeInViewport({ ratio: 1 });
});

test("after scoring, one tap leads to the next waiting game; a watcher can only watch", async ({
  player,
  visitor,
  httpPlayer,
}) => {
  const ann = await player("Ann");
  const solo = await ann.createGame({ players: "1" });
  const game = await ann.createGame({ players: "2" });
  await (await httpPlayer("Bob")).submit(game, "Join game");
  await ann.open(game);

  const watcher = await visitor("Watcher");
  await watcher.open(game);
  await expect(watcher.heading).toContainText(`${ann.name}’s turn`);
  await expect(watcher.page.getByRole("button")).toHaveCount(0);

  await ann.playTurn();
  await ann.follow("Your turn in another game");
  await expect(ann.page).toHaveURL(solo);
});

test("the host picks who starts, removes a joiner and cancels; a joiner leaves", async ({ player }) => {
  const [ann, bob] = [await player("Ann"), await player("Bob")];
  const game = await ann.createGame({ players: "4" });
  await expect(ann.page.getByRole("img", { name: "QR code" })).toBeVisible();
  await bob.join(game);
  await bob.button("Leave game").click();
  await expect(bob.page.getByText("You have left the game.")).toBeVisible();
  await bob.join(game);
  await ann.catchUp();
  await ann.button(`Remove ${bob.name}`).click();
  await ann.button("Yes, remove").click();
  await expect(ann.page.getByRole("heading", { name: "1 of 4 seats taken" })).toBeVisible();

  await bob.open(game);
  await expect(bob.page.getByText(`${ann.name} removed you from their game.`)).toBeVisible();
  await expect(bob.button("Join game")).toBeHidden();
  await ann.page.getByLabel("Or invite by username").fill(bob.name);
  await ann.button("Invite").click();
  await expect(ann.button(`Remove ${bob.name}`)).toBeVisible();
  await bob.join(game);
  await ann.catchUp();
  await ann.page.getByRole("radio", { name: bob.name }).check();
  await ann.button("Start game").click();
  await expect(ann.heading).toContainText(`${bob.name}’s turn`);

  await ann.createGame({ players: "2" });
  await ann.button("Cancel game").click();
  await ann.button("Yes, cancel the game").click();
  await expect(ann.heading).toHaveText("This game was cancelled");
});
