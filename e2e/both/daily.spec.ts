import { audit } from "@/harness/browser/audit";
import { expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";

test("a stranger plays the daily game, and nobody sees it before playing their own", async ({
  visitor,
  server,
}) => {
  const [ann, bob] = [await visitor("Ann"), await visitor("Bob")];
  await ann.open("/");
  await ann.follow("Daily game");
  await expect(ann.button("Play today's game")).toBeInViewport({ ratio: 1 });
  await ann.button("Play today's game").click();
  await ann.page.waitForURL(/games\/\w{20}/);
  const game = new URL(ann.page.url()).pathname;
  const dice = await ann.roll("2 rolls");
  await stageTurns(server, game);

  await ann.open(game);
  await ann.follow("See how it compares");
  await expect(ann.page.getByLabel("Tell your friends")).toHaveValue(
    /^Mini Dice, daily game (\d+)\n\d+ points, \d\w\w of \d\n[🟩🟡🔺]{13}\nhttp:.*\/daily\/\1$/u,
  );
  if (ann.hasScript) await audit(ann.page, "daily");

  for (const page of ["/review", "/verify", ""]) {
    await bob.open(game + page);
    await expect(bob.heading).toHaveText("No peeking");
  }
  expect((await bob.page.request.get(`${game}/record.json`)).status()).toBe(403);
  expect((await bob.page.request.get(`${game}/preview.png`)).status()).toBe(404);
  await bob.follow("Go to the daily game");
  await bob.button("Play today's game").click();
  expect(await bob.roll("2 rolls")).toEqual(dice);
});
