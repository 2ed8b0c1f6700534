import { audit } from "@/harness/browser/audit";
import { expect, test } from "@/harness/browser/fixtures";
import { stageMoves, stageTurns } from "@/harness/browser/staging";
import { HttpPlayer, playOut } from "@/harness/http-player";

test("highlight and card follow the turn, at one request for each move", async ({ player, server }) => {
  const ann = await player("Ann");
  const host = await ann.overHttp();
  const game = await host.createGame({ players: "5", starter: "me" });
  for (const name of ["Maria", "Martin", "Di", "Ed"])
    await new HttpPlayer(server.url).submit(game, "Join game", { name });
  await playOut(game, [host]);
  await Promise.all([ann.page.waitForResponse(/\/board\?/), ann.open(game)]);
  const asked: string[] = [];
  // A new stream may tell again of the last few seconds, which the server answers with 204.
  ann.page.on("response", (answer) => answer.status() === 204 || asked.push(new URL(answer.url()).pathname));
  const heads = ann.page.getByRole("table").first().getByRole("columnheader");

  await expect(heads).toHaveText(["Box", ann.name, "Maria"]);
  await stageMoves(server, game, "12346");
  await expect(ann.heading).toHaveText("Maria’s turn: 1 2 3 4 6, 2 rolls left");
  await stageMoves(server, game, "chance");
  await expect(ann.heading).toContainText("Martin’s turn");
  await expect(ann.page.locator("li [aria-current]")).toHaveText(/^Martin/);
  await expect(heads).toHaveText(["Box", ann.name, "Martin"]);
  expect(asked.filter((path) => !path.startsWith("/_next/"))).toEqual([
    `/poll${game}/board`,
    `/poll${game}/board`,
  ]);
});

test("a message shows at its writer's face, and is counted until the talk is opened", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await bob.createGame({ players: "2" });
  await ann.join(game);
  for (const text of ["Hello", "At last!"]) await bob.submit(game, "Send", { text });
  await expect(ann.page.getByRole("listitem").filter({ hasText: /^Bob/ }).getByText("At last!")).toHaveCSS(
    "opacity",
    "1",
  );
  await expect(ann.link("Table talk New messages")).toHaveText("2");
  await ann.openDrawer("Table talk");
  await expect(ann.page.getByRole("log")).toContainText(/Hello.*At last!/);
  await ann.page.keyboard.press("Escape");
  await expect(ann.link("Table talk")).toBeFocused();
  await expect(ann.link("Table talk")).toHaveText("");
});

test("a reminder and a guest's links go to the phone's share sheet", async ({ player, server }) => {
  const ann = await player("Ann");
  await ann.page.addInitScript(() => {
    navigator.share = async ({ text, url } = {}) => void (document.body.dataset.shared = text ?? url);
  });
  const host = await ann.overHttp();
  const game = await host.createGame({ players: "2", starter: "me" });
  await new HttpPlayer(server.url).submit(game, "Join game", { name: "Gran" });
  await playOut(game, [host]);
  await ann.open(game);
  for (const [button, shared] of [
    ["Nudge Gran", new RegExp(`^Gran, it’s your turn.*${game}$`, "s")],
    ["Let Gran (guest) back in", new RegExp(`^http.*${game}/seat/`)],
  ] as const) {
    await ann.openDrawer("Gran");
    await ann.button(button).click();
    await ann.button("Share").click();
    await expect(ann.page.locator("body")).toHaveAttribute("data-shared", shared);
    await expect(ann.button(/^Copy/)).toBeVisible();
  }
});

test("the drawers and everyone's cards pass the audit", async ({ player, httpPlayer, server }) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await (
    await ann.overHttp()
  ).createGame({ players: "8", bots: "6", rules: "classic", starter: "me" });
  await bob.submit(game, "Join game");
  await stageTurns(server, game, 5);
  await bob.submit(game, "Send", { text: "Good luck!" });
  await ann.open(game);
  await audit(ann.page, "eight");
  for (const drawer of ["Menu", "Table talk", "Bob"]) {
    await ann.openDrawer(drawer);
    await audit(ann.page, drawer);
  }
  await ann.open(`${game}/cards`);
  await audit(ann.page, "cards");
});

test("Back closes a drawer, and leaves the game only when none is open", async ({ player }) => {
  const ann = await player("Ann");
  await ann.open("/rules");
  await ann.createGame({ players: "1" });
  await ann.openDrawer("Menu");
  await ann.page.evaluate(() => history.back());
  await expect(ann.drawer).toBeHidden();
  await ann.roll("2 rolls");
  await ann.openDrawer("Menu");
  await ann.closeDrawer();
  await ann.page.evaluate(() => history.back());
  await expect(ann.heading).toHaveText("How to play");
});

test("holds outlive a look at everyone's cards", async ({ player }) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "3", bots: "2" });
  await ann.roll("2 rolls");
  await ann.die(1).check();
  await ann.follow("All cards");
  await ann.follow("Back to the dice");
  await expect(ann.page.locator("[name=hold]:checked")).toHaveValue("1");
});

test("a waiting board says when it has no connection, and catches up by itself", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await bob.createGame({ players: "2", starter: "me" });
  await ann.join(game);
  await ann.page.context().setOffline(true);
  await playOut(game, [bob]);
  await expect(ann.page.getByText("No connection")).toBeVisible();
  await ann.page.context().setOffline(false);
  await expect(ann.heading).toContainText("Your turn");
  await expect(ann.page.getByText("No connection")).toBeHidden();
});
