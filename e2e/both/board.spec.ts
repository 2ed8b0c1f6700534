import type { Page } from "@playwright/test";
import { expect, test } from "@/harness/browser/fixtures";
import { stage, stageMoves, stageTurns } from "@/harness/browser/staging";
import { accepted } from "@/harness/drive";
import { HttpPlayer, playOut } from "@/harness/http-player";
import { play } from "@/lib/core/game/play";

/** Each face above the card, with the figures that lie under it on the screen, from top to bottom. */
function figuresUnderFaces(page: Page) {
  return page.locator("table").evaluateAll((tables) => {
    const found: Record<string, number[]> = {};
    for (const table of tables)
      for (const face of table.querySelectorAll<HTMLElement>("thead .face")) {
        const { left, right, bottom, width } = face.getBoundingClientRect();
        if (width === 0) continue;
        const under = [...table.querySelectorAll("tbody td")].filter((cell) => {
          const range = document.createRange();
          range.selectNodeContents(cell);
          const text = range.getBoundingClientRect();
          const middle = (text.left + text.right) / 2;
          return text.width > 0 && text.top >= bottom && middle > left && middle < right;
        });
        (found[face.dataset.mark!] ??= []).push(...under.map((cell) => Number(cell.textContent)));
      }
    return found;
  });
}

/** How many letters of the name in the heading are there to read, before the room for an ellipsis. */
function lettersInHeading(page: Page) {
  return page.locator("h1 bdi").evaluate((name) => {
    const [box, text, range] = [name.getBoundingClientRect(), name.firstChild!, document.createRange()];
    const ellipsis = parseFloat(getComputedStyle(name).fontSize);
    return [...text.textContent!].filter((_, index) => {
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().right <= box.right - ellipsis;
    }).length;
  });
}

const ORDER =
  "ones twos threes fours fives sixes three-of-a-kind four-of-a-kind full-house small-straight large-straight chance yahtzee";

for (const count of [2, 3, 4, 8]) {
  test(`with ${count} players of the longest names, each score lies under its face and the name on turn can be read`, async ({
    player,
    server,
  }) => {
    const ann = await player("W".repeat(25));
    const host = await ann.overHttp();
    const game = await host.createGame({ players: String(count), starter: "me" });
    for (let seat = 1; seat < count; seat++)
      await new HttpPlayer(server.url).submit(game, "Join game", { name: "WM".repeat(14) + seat + "W" });
    await stageTurns(server, game, 6);
    await playOut(game, [host]);
    const { state } = await stage(server, game, (same) => same);
    const cards = state.seats.map(({ card }) => ORDER.split(" ").flatMap((id) => card[id] ?? []));

    for (const language of ["en", "de", "ar"]) {
      await ann.open(`${game}?lang=${language}`);
      const faces = await ann.page
        .locator("form li a .face")
        .evaluateAll((all) => all.map((face) => face.getAttribute("data-mark")));
      expect(new Set(faces).size).toBe(count);
      const shown = faces.slice(0, count > 4 ? 2 : count);
      expect(await figuresUnderFaces(ann.page), language).toEqual(
        Object.fromEntries(shown.map((face, seat) => [face, cards[seat]])),
      );
      expect(await lettersInHeading(ann.page), language).toBeGreaterThanOrEqual(8);
      await expect(ann.page.locator("li [aria-current] .face")).toHaveAttribute("data-mark", faces[1]!);
    }
    await ann.open(game);
    await expect(ann.heading).toHaveText(/^(WM)+1W’s turn/);
  });
}

test("five alike fills the screen for everyone, under the name of whoever rolled it", async ({
  player,
  httpPlayer,
  server,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await bob.createGame({ players: "2", starter: "me" });
  await ann.join(game);
  await stageMoves(server, game, "33333");
  await ann.catchUp();
  const moment = ann.page.getByText("Yahtzee!", { exact: true }).locator("..");
  await expect(moment).toContainText(/^Bob-\w+Yahtzee!$/);
  expect(await moment.boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 640 });
  await expect(moment).toHaveCSS("opacity", "0");

  await stageMoves(server, game, "yahtzee");
  await ann.catchUp();
  await ann.roll("2 rolls");
  await expect(ann.page.getByText(/^Bob-\w+Yahtzee!$/)).toHaveCount(0);
});

test("the tray tells what the others did, and why one of them has left", async ({
  player,
  httpPlayer,
  server,
}) => {
  const [ann, bob, cy] = [await player("Ann"), await httpPlayer("Bob"), await httpPlayer("Cy")];
  const game = await ann.createGame({ players: "3" });
  for (const other of [bob, cy]) await other.submit(game, "Join game");
  await stageMoves(server, game, "12346", "chance");
  await stageMoves(server, game, "22333", "full-house");
  await stage(server, game, (now) =>
    now.state.seats[2].out ? now : accepted(play(now, { type: "out", seat: 2, reason: "timed-out" })),
  );
  await ann.catchUp();
  const lines = ann.page.getByRole("group", { name: "News" }).getByRole("listitem");
  await expect(lines).toHaveText([/^Cy-\w+ missed two turns\.$/, /^Bob-\w+Full House 25$/]);
  await expect(lines.last().getByRole("img", { name: "2 2 3 3 3" })).toBeInViewport();
});

test("alerts are offered once, after the first turn in a game with others", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const offer = ann.page.getByText("Shall we tell you when it’s your turn?");
  const firstTurn = async (choices: Record<string, string>) => {
    const game = await (await ann.overHttp()).createGame({ players: "2", starter: "me", ...choices });
    if (!choices.bots) await bob.submit(game, "Join game");
    await ann.open(game);
    await expect(offer).toBeHidden();
    ann.card = {};
    await ann.playTurn();
    return game;
  };
  await firstTurn({ bots: "1" });
  await expect(offer).toBeHidden();
  const first = await firstTurn({});
  await expect(offer).toBeInViewport();
  await firstTurn({});
  await expect(offer).toBeHidden();

  await ann.open(first);
  await ann.button("No thanks").click();
  await expect(offer).toBeHidden();
  await ann.open(first);
  await expect(offer).toBeHidden();
});
