import type { Page } from "@playwright/test";
import { expect, test } from "@/harness/browser/fixtures";

/** Collects the requests by which the page is rendered again. */
function rendersOf(page: Page) {
  const renders: string[] = [];
  page.on("request", (request) => {
    if (request.isNavigationRequest() || request.headers().rsc) renders.push(request.url());
  });
  return renders;
}

test("table talk arrives with no page render, around a half-typed message", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await ann.createGame({ players: "2" });
  await bob.submit(game, "Join game");
  await ann.open(game);
  await ann.openDrawer("Table talk");
  const field = ann.page.getByLabel("Message to the players");
  await field.fill("I was about to");
  const renders = rendersOf(ann.page);
  for (const text of ["<i>One</i>", "Two"]) {
    await bob.submit(game, "Send", { text });
    await expect(ann.page.getByRole("log")).toContainText(text);
  }
  await expect(field).toHaveValue("I was about to");
  await expect(field).toBeFocused();
  expect(renders).toEqual([]);
});

test("my own moves cost no further render, though the stream tells of each", async ({ player }) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "1" });
  const renders = rendersOf(ann.page);
  for (let turn = 0; turn < 4; turn++) await ann.playTurn();
  expect(renders).toEqual([]);
});

test("the home page's lists and the badge arrive with no page render, and their buttons work", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  await ann.open("/");
  const renders = rendersOf(ann.page);
  await (await ann.overHttp()).createGame({ players: "1" });
  await expect(ann.link(/^Solo game/)).toBeVisible();
  await expect(ann.link("Your turn: 1")).toBeVisible();
  const game = await bob.createGame({ invite: ann.name });
  await expect(ann.button("Accept")).toBeVisible();
  expect(renders).toEqual([]);

  await ann.button("Accept").click();
  await expect(ann.page).toHaveURL(game);
  expect((await bob.record(game)).fairness.phrases[1]).toMatch(/^\w+-\w+-\w+$/);
});
