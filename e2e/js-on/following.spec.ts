import { expect, test } from "@/harness/browser/fixtures";
import { HttpPlayer, PASSWORD } from "@/harness/http-player";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";

test("a form that gets no answer keeps the page and all that was typed, and can be sent again", async ({
  player,
  httpPlayer,
}) => {
  const ann = await player("Ann");
  const game = await (await ann.overHttp()).createGame({ players: "2", starter: "me" });
  await (await httpPlayer("Bob")).submit(game, "Join game");
  await ann.open(game);
  const [field, problem] = [
    ann.page.getByLabel("Message to the players"),
    ann.page.getByText("The server did not answer"),
  ];
  await ann.page.context().setOffline(true);
  await ann.openDrawer("Table talk");
  await field.fill("On my way");
  for (const [drawer, button] of [
    ["Table talk", "Send"],
    ["Menu", "Mute alerts"],
    ["Table talk", "👏"],
  ]) {
    await ann.openDrawer(drawer);
    await ann.button(button).click();
    await expect(problem).toBeVisible();
    await expect(field).toHaveValue("On my way");
    await expect(ann.heading).toContainText("Your turn");
  }
  await ann.page.context().setOffline(false);
  await ann.button("Send").click();
  await expect(ann.page.getByRole("log")).toContainText("On my way");
  await expect(field).toHaveValue("");
  await expect(problem).toBeHidden();
});

test("a watcher of a finished pad sees a correction, and the way to the next game", async ({
  visitor,
  httpPlayer,
}) => {
  const [watcher, keeper] = [await visitor("Watcher"), await httpPlayer("Keeper")];
  const pad = await keeper.submit("/table", "Start game", {
    names: "Gran, Tim",
    dice: "real",
    rules: "classic",
  });
  const write = (box: string, points = "0") =>
    keeper.submit(pad, 'name="moveCount"', { dice: "", box, points });
  const boxes = ruleSetOf("classic")
    .categories.map(({ id }) => id)
    .filter((id) => id !== "chance");
  for (const box of boxes) for (let seat = 0; seat < 2; seat++) await write(box);
  await write("chance", "20");
  await write("chance", "12");
  await watcher.open(pad);
  await expect(watcher.heading).toContainText("Gran won by 8");
  await keeper.submit(pad, "Undo", { undo: "yes" });
  await write("chance", "21");
  await expect(watcher.heading).toContainText("Tim won by 1");
  const next = await keeper.submit(pad, "Again");
  await expect(watcher.link("They are playing again. Go to the new game")).toHaveAttribute("href", next);
});

test("the table sees a guest's sign-up", async ({ player, server }) => {
  const [ann, guest] = [await player("Ann"), new HttpPlayer(server.url)];
  const game = await (await ann.overHttp()).createGame({ players: "open" });
  await guest.submit(game, "Join game", { name: "Nia" });
  await ann.open(game);
  await expect(ann.page.getByRole("main")).toContainText("Nia (guest)");
  await guest.submit("/sign-up", "Create account", { username: "Nina", password: PASSWORD });
  await expect(ann.page.getByRole("main")).toContainText("Nina");
  await expect(ann.page.getByRole("main")).not.toContainText("Nia");
});

test("a page whose shared worker was ended starts another", async ({ player, httpPlayer }) => {
  const ann = await player("Ann");
  const game = await (await ann.overHttp()).createGame({ players: "2", starter: "me" });
  await ann.page.clock.install();
  await Promise.all([ann.page.waitForResponse(/poll\/games/), ann.open(game)]);
  const tools = await ann.page.context().browser()!.newBrowserCDPSession();
  const workers = async () =>
    (await tools.send("Target.getTargets")).targetInfos.filter(({ type }) => type === "shared_worker");
  for (const { targetId } of await workers()) await tools.send("Target.closeTarget", { targetId });
  await expect.poll(workers).toEqual([]);

  await (await httpPlayer("Bob")).submit(game, "Join game");
  await ann.page.clock.fastForward(45_000);
  await expect(ann.heading).toContainText("Your turn");
  await expect.poll(workers).toHaveLength(1);
});

test("a long Latin name on an Arabic board is cut at its own end, and is not broken", async ({
  visitor,
  server,
}) => {
  const name = "Wolfeschlegelsteinhausen.Jr.";
  const host = await new HttpPlayer(server.url).signUp(name);
  const game = await host.createGame({ players: "2", bots: "1", starter: "me" });
  const { page } = await visitor("Reader", { locale: "ar" });
  await page.goto(game);
  const shown = await page
    .getByText(name, { exact: true })
    .filter({ visible: true })
    .evaluateAll((elements) =>
      elements.map((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        const [text, box] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
        const lines = new Set([...range.getClientRects()].map(({ top }) => top)).size;
        return { lines, beginsInView: Math.abs(text.left - box.left) < 1, isCut: text.width > box.width + 1 };
      }),
    );
  expect(shown.filter(({ lines, beginsInView }) => lines > 1 || !beginsInView)).toEqual([]);
  expect(shown.some(({ isCut }) => isCut)).toBe(true);
});

test("a club's page and its league's follow what the members do", async ({ player, httpPlayer }) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const owner = await ann.overHttp();
  const club = await owner.submit("/clubs/new", 'name="name"', { name: "Rollers" });
  await owner.submit(`${club}/leagues/new`, 'name="deadline"', { plays: "on" });
  const league = await ann.page.context().newPage();
  await league.goto(`${club}/leagues/1`);
  await ann.open(club);
  await bob.submit(club, "Join club");
  await bob.submit(club, "Sign up for the league");
  await expect(ann.page.getByRole("img", { name: "2 members" })).toBeVisible();
  await expect(league.locator("tbody tr")).toHaveCount(2);
  // With nothing new, neither is rendered again.
  const asked = await ann.page
    .waitForResponse(/poll\/clubs/)
    .then(() => ann.page.waitForResponse(/poll\/clubs/));
  expect([asked.status(), asked.headers()["hx-trigger"]]).toEqual([204, undefined]);
});
