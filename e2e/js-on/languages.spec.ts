import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { audit } from "@/harness/browser/audit";
import { expect, test } from "@/harness/browser/fixtures";
import { stageMoves, stageTurns } from "@/harness/browser/staging";

const [de, ar] = ["de", "ar"].map((tag) => JSON.parse(readFileSync(`messages/${tag}.json`, "utf8")));
const ROLL = "[aria-keyshortcuts=R]";

/** Takes the first box that pays, or else gives one up. */
async function playTurn(page: Page) {
  const boxes = page.locator("button[name=category]");
  await page.locator(ROLL).click();
  await boxes.first().waitFor();
  const paying = boxes.and(page.locator(":not([data-worth=none])"));
  const pays = (await paying.count()) > 0;
  await (pays ? paying : boxes).first().click();
  if (!pays) await page.locator("button[name=confirm]").click();
  await expect(boxes).toHaveCount(0);
}

test("a German and an Arabic player play a game, each in their own language", async ({
  server,
  player,
  visitor,
}) => {
  const [jorg, sara] = [await player("Jörg"), await visitor("سارة", { locale: "ar-EG" })];
  const game = await jorg.createGame({ players: "2" });
  await jorg.open(`${game}?lang=de`);
  await sara.open(game);
  await sara.page.locator("[name=name]").fill("سارة");
  await sara.button(ar.lobby.join).click();

  const readers = [
    [jorg, de],
    [sara, ar],
  ];
  for (const round of [1, 7, 13]) {
    if (round > 1) {
      await stageTurns(server, game, 14 - round);
      for (const [reader] of readers) await reader.open(reader.page.url().replace(/#.*/, ""));
    }
    for (const [{ page }, words] of readers) {
      await playTurn(page);
      if (round !== 7) continue;
      await expect(page.getByRole("rowheader", { name: words.category["small-straight"] })).toBeVisible();
      await audit(page, `turn-${words.language.direction}`);
    }
  }
  for (const [{ page }, words] of readers) {
    await expect(page.getByRole("link", { name: words.review.heading })).toBeVisible();
    await audit(page, `result-${words.language.direction}`);
  }
  const [heading, box] = await Promise.all(
    [0, 1].map((part) => sara.page.locator("tbody tr").first().locator("th, td").nth(part).boundingBox()),
  );
  expect(heading.x).toBeGreaterThan(box.x);
});

test("a turn fits one screen in every language, with no word cut", async ({ player, server }) => {
  const ann = await player("Ann");
  const http = await ann.overHttp();
  const games = [
    await http.submit("/table", "Start game", { names: "Maximiliane, Bo", dice: "real", rules: "yatzy" }),
  ];
  for (const rules of ["classic", "yatzy"])
    games.push(await http.createGame({ rules, bots: "3", starter: "me", hints: "on", deadline: "3" }));
  for (const game of games) {
    await stageMoves(server, game, "22345");
    for (const file of readdirSync("messages")) {
      await ann.page.goto(`${game}?lang=${file.replace(".json", "")}`);
      const faults = await ann.page
        .locator(
          `h1, header a, tbody summary, button[name=category], [name=hold], [name=hint], [name=undo], ${ROLL}`,
        )
        .evaluateAll((all) =>
          all
            .filter((one) => {
              const { left, top, right, bottom } = one.getBoundingClientRect();
              const isCut =
                one.matches("h1, summary, button") &&
                (one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 3);
              return left < 0 || top < 0 || right > 360 || bottom > 640 || isCut;
            })
            .map((one) => one.textContent),
        );
      expect.soft(faults, `game ${games.indexOf(game)} in ${file}`).toEqual([]);
    }
  }
});

test("times are in the browser's region and zone, until a zone is chosen", async ({
  httpPlayer,
  visitor,
}) => {
  const ann = await httpPlayer("Ann");
  const game = await ann.createGame({ players: "1", deadline: "1" });
  const device = await visitor("Ann", { locale: "en-US", timezoneId: "America/New_York" });
  const { page } = device;
  const inNewYork = page.getByText(/\w{3}, \w{3} \d+, [1-9]\d?:\d\d\s[AP]M E[SD]T/);
  await page.goto("/daily");
  await page.getByText("Rules and fair dice").click();
  await expect(inNewYork.first()).toBeVisible();

  await device.adopt(ann);
  await page.goto(game);
  await device.hydrated();
  await device.openDrawer("Ann");
  await expect(inNewYork).toBeVisible();
  await ann.submit("/settings", "Save preferences", { timeZone: "UTC" });
  await device.open(game);
  await device.openDrawer("Ann");
  await expect(page.getByText(/until .*[AP]M UTC/)).toBeVisible();
});
