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
  await ann.page.getByLabel("Your name").fill(ann.name);
  await ann.button("Play today's game").click();
  await ann.page.waitForURL(/games\/\w{20}/);
  const game = new URL(ann.page.url()).pathname;
  const dice = await ann.roll("2 rolls");
  await stageTurns(server, game, 1);
  await ann.open(game);
  for (const left of ["2 rolls", "1 roll", "no rolls"] as const) await ann.roll(left);
  await ann.page.locator("button[name=category]").click();
  const share = ann.page.locator("summary", { hasText: "Share" });
  for (const part of [
    ann.page.getByText(/^Your score \d+/).first(),
    ann.page.getByRole("list", { name: "Turn by turn" }),
    share,
    ann.page.getByText(/^Day 1 · Next game in/),
  ])
    await expect(part).toBeInViewport();
  await expect(ann.page.getByRole("row", { name: `${ann.name} (guest)` })).toBeVisible();
  await share.click();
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
