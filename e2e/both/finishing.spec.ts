import { expect, test } from "@/harness/browser/fixtures";
import { skipToRound } from "@/harness/browser/staging";

test("three players at their own pace, all moving at once", async ({ player, server }) => {
  const players = [await player("Ann"), await player("Bob"), await player("Cy")];
  const [ann, ...guests] = players;
  const game = await ann.createGameByForm({ players: "3", pace: "own-pace", deadline: "3" });
  for (const guest of guests) await guest.join(game);

  await guests[1].playTurn();
  await ann.open(game);
  await expect(ann.page.locator("tfoot td")).toHaveText(["0", "0", "0"]);
  await expect(ann.page.getByText("3 days left")).toBeVisible();

  await Promise.all(players.map((each) => each.catchUp().then(() => each.playTurn())));
  await skipToRound(13, server, game, players);
  await Promise.all(players.map((each) => each.playTurn()));
  await ann.catchUp();
  await expect(ann.page.getByRole("region", { name: "Standings" })).toBeVisible();
  await expect(ann.page.locator("tfoot td")).toHaveText(players.map(({ total }) => String(total)));
});

test("an invitation, table talk, a nudge, a resignation and a rematch", async ({ player, visitor }) => {
  const [ann, bob] = [await player("Ann"), await player("Bob")];
  await bob.open("/");
  await ann.open(`/players/${bob.name}`);
  await ann.follow("Invite to a game");
  await expect(ann.page.getByRole("checkbox", { name: bob.name })).toBeChecked();
  await ann.page.getByText("More options").click();
  await ann.choose({ starter: "me" });
  await ann.button("Create game").click();
  await bob.catchUp();
  await bob.button("Accept").click();
  await expect(bob.heading).toContainText(`${ann.name}’s turn`);
  await bob.openDrawer(ann.name);
  await bob.button(`Nudge ${ann.name}`).click();
  const reminder = bob.page.getByLabel(`We can’t alert ${ann.name}`);
  await expect(reminder).toBeVisible();
  await expect(reminder).toHaveValue(
    `${ann.name}, it’s your turn in Mini Dice! 🎲\n${bob.page.url().replace(/[?#].*/, "")}`,
  );
  await bob.openDrawer("Table talk");

  const text = `<img src=x onerror=alert(1)> & "good luck"`;
  await bob.page.getByLabel("Message to the players").fill(text);
  await bob.button("Send").click();
  await expect(bob.page.getByRole("log")).toContainText(text);
  await expect(bob.page.getByLabel("Message to the players")).toHaveValue("");
  await ann.catchUp();
  await ann.openDrawer("Table talk");
  await expect(ann.page.getByRole("log")).toContainText(text);
  const watcher = await visitor("Watcher");
  expect(await (await watcher.open(ann.page.url())).text()).not.toContain("good luck");

  await ann.openDrawer("Menu");
  await ann.button("Resign").click();
  await ann.button("Yes, resign").click();
  await expect(ann.heading).toContainText(`${bob.name} won`);
  await bob.catchUp();
  await bob.button("Rematch").click();
  await expect(bob.heading).toHaveText("Waiting for players");
  await expect(
    bob.page.getByText("This game is rated, so nobody rolls until everyone has said yes."),
  ).toBeVisible();
  await ann.catchUp();
  await expect(ann.page.getByText(`${bob.name} wants a rematch`)).toBeVisible();
  await ann.button("Rematch").click();
  await expect(ann.heading).toContainText(`${bob.name}’s turn`);
  expect(ann.page.url()).toBe(bob.page.url());
});
