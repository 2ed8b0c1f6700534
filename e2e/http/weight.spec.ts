import { expect, test } from "@/harness/browser/fixtures";

test("the game page needs two style sheets at most", async ({ httpPlayer }) => {
  const ann = await httpPlayer("Ann");
  const page = await ann.page(await ann.createGame({ players: "1" }));
  expect([1, 2]).toContain(page.match(/<link rel="stylesheet"/g)?.length);
});
