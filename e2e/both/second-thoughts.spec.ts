import { expect, test } from "@/harness/browser/fixtures";
import { HttpPlayer } from "@/harness/http-player";

test("a half-played pad is put away and brought back, and ends only after a question", async ({ player }) => {
  const ann = await player("Ann");
  const keeper = await ann.overHttp();
  const pad = await keeper.submit("/table", "Start game", { names: "Gran; Tim", dice: "real" });
  await keeper.submit(pad, 'name="moveCount"', { dice: "", box: "fives", points: "15" });
  await ann.open("/");
  await ann.button("Put away").click();
  await expect(ann.page.getByRole("heading", { level: 2, name: "Around one table" })).toBeHidden();
  await ann.button("Bring back").click();
  await expect(ann.button("Put away")).toBeVisible();

  await ann.open(pad);
  await expect(ann.page.locator("tfoot td")).toHaveText(["15", "0"]);
  await ann.openDrawer("Menu");
  await ann.button("Cancel game").click();
  await expect(ann.heading).toHaveText("Cancel this game?");
  expect((await keeper.record(pad)).status).toBe("playing");
  await ann.button("Yes, cancel the game").click();
  await expect(ann.heading).toHaveText("This game was cancelled");
});

test("the host of an open table invites by name, removes a guest, and lets them in again", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const bobsName = /"\/players\/([^"]+)"/.exec(await bob.page("/"))![1];
  const game = await (await ann.overHttp()).createGame({ players: "open", deadline: "3" });
  const gran = new HttpPlayer(bob.url);
  await gran.submit(game, "Join game", { name: "Gran" });

  await ann.open(game);
  await ann.openDrawer("Invite");
  await ann.page.getByLabel("Or invite by username").fill(bobsName);
  await ann.button("Invite").click();
  await expect(ann.page.getByRole("listitem").filter({ hasText: bobsName })).toContainText("invited");
  expect(await bob.page("/")).toMatch(/invites you to a game.*3 days/);

  await ann.button("Remove Gran (guest)").click();
  await expect(ann.heading).toHaveText("Remove Gran (guest)?");
  await ann.button("Yes, remove").click();
  await expect(ann.heading).toContainText("Your turn");
  await ann.openDrawer("Invite");
  await ann.button("Let in again: Gran (guest)").click();
  await expect(ann.button("Remove Gran (guest)")).toBeVisible();
  await gran.submit(game, "Join game");
  expect((await gran.record(game)).players.map(({ name }) => name)).toEqual([ann.name, "Gran (guest)"]);
});
