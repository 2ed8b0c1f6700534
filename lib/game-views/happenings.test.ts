import { expect, test } from "vitest";
import { accepted } from "@/harness/drive";
import { createMailWorld } from "@/harness/unit/mail-world";
import { createWorld } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { viewLeaderboard } from "@/lib/stats/leaderboard";
import { wordHappening } from "@/lib/words/happening";
import { english } from "@/lib/words/words";
import { removeAccount } from "@/lib/workflows/remove-account";
import { dismissHappenings } from "./happenings";
import { invite } from "@/lib/play/invitations";
import { cancelGame, joinGame, leaveLobby, removePlayer, startGame } from "@/lib/play/lobby";
import { gamesAwaiting, myGames } from "./my-games";
import { goOnWithout } from "@/lib/play/seat";
import { viewGame } from "./game-view";

async function table() {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  const home = async (viewer: Viewer) =>
    (await myGames(world.context, viewer, 1)).told.map((told) => wordHappening(english, told));
  return { ...world, ann, bob, cy, home };
}

test("a missed turn is told on the board and at home, until I have played one", async () => {
  const { context, game, after, turn, home, ann, bob } = await table();
  const id = await game([ann, bob], { deadlineDays: 1 });
  await after(DAY);
  await turn(id, bob);
  const sentence = "You missed your turn, and got 0 in Ones. One more miss in a row puts you out.";
  expect((await viewGame(context, ann, id))!.told.map((told) => wordHappening(english, told))).toEqual([
    sentence,
  ]);
  expect([await home(ann), await home(bob)]).toEqual([[sentence], []]);
  await turn(id, ann);
  expect(await home(ann)).toEqual([]);
});

test("a miss and being put out each send a mail, and the warnings say what is at stake", async () => {
  const { mail, game, after, turn, ann, bob } = await createMailWorld();
  const id = await game([bob, ann], { deadlineDays: 1 });
  for (const isLast of [false, true]) {
    for (const wait of [MINUTE, 20 * HOUR, MINUTE, 4 * HOUR, MINUTE]) await after(wait);
    if (!isLast) await turn(id, ann);
  }
  const [, warning, missed, , lastWarning, out] = mail.inbox.map(({ text }) =>
    text!.replaceAll("Zoë <b>&", "Zoë").split("\n"),
  );
  expect(warning[1]).toContain("Twice in a row, and you are out.");
  expect(missed.slice(0, 2)).toEqual([
    "You missed a turn in your game with Zoë",
    "You missed your turn, and got 0 in Ones. One more miss in a row puts you out.",
  ]);
  expect([lastWarning[0], lastWarning[1]]).toEqual([
    "4 hours left for your turn in your game with Zoë",
    expect.stringContaining("One more miss in a row puts you out."),
  ]);
  expect(out.slice(0, 2)).toEqual([
    "You are out of your game with Zoë",
    expect.stringMatching(/^You missed two turns in a row, and are out of the game. Zoë won/),
  ]);
});

test("someone removed is told, and kept out until invited again, also after putting the news away", async () => {
  const { context, game, home, ann, bob } = await table();
  const id = await game([ann, bob], { players: 3 });
  accepted(await removePlayer(context, ann, id, { number: 1 }));
  expect(await home(bob)).toEqual(["Ann removed you from their game."]);
  await dismissHappenings(context, bob, id);
  expect([await home(bob), await joinGame(context, bob, id, { phrase: "" })]).toEqual([
    [],
    { refused: "removed" },
  ]);
  accepted(await invite(context, ann, id, { invitees: ["@bob"] }));
  accepted(await joinGame(context, bob, id, { phrase: "" }));
  accepted(await leaveLobby(context, bob, id));
  accepted(await joinGame(context, bob, id, { phrase: "" }));
});

test("declining, cancelling, starting without me and a host's deletion are all told at home", async () => {
  const { context, clock, game, home, ann, bob, cy } = await table();
  const declined = await game([ann], { invitees: ["Bob", "Cy"] });
  for (const guest of [bob, cy]) await leaveLobby(context, guest, declined);
  expect((await home(ann)).sort()).toEqual(["Bob can’t make it this time.", "Cy can’t make it this time."]);

  accepted(await cancelGame(context, ann, await game([ann, bob], { players: 3 })));
  clock.now += MINUTE;
  accepted(await startGame(context, ann, await game([ann], { invitees: ["Bob"] }), {}));
  clock.now += MINUTE;
  await game([cy, bob], { players: 3 });
  await removeAccount(context, cy.id);
  expect(await home(bob)).toEqual([
    "Deleted player cancelled the game before it began.",
    "Ann began the game before you had answered the invitation.",
    "Ann cancelled the game before it began.",
  ]);
});

test.each(["own-pace", "in-turn"] as const)(
  "at %s, when nobody ever moves, nobody wins and nothing is rated",
  async (pace) => {
    const { context, game, after, load, home, ann, bob } = await table();
    const id = await game([ann, bob], { pace, deadlineDays: 1 });
    for (let day = 0; day < 4; day++) await after(DAY);
    expect((await load(id)).status).toBe("cancelled");
    expect((await viewLeaderboard(context, "mini-dice")).ratings).toEqual([]);
    for (const player of [ann, bob])
      expect(await home(player)).toEqual([
        "Nobody moved in time, so the game was called off. It doesn’t count.",
      ]);
  },
);

test("two who miss, roll once and miss again fare alike", async () => {
  const { game, after, load, move, ann, bob } = await table();
  const id = await game([ann, bob], { pace: "own-pace", deadlineDays: 1 });
  await after(DAY);
  for (const player of [ann, bob]) await move(id, player);
  await after(DAY);
  expect((await load(id)).status).toBe("cancelled");
});

test("nobody goes on without another who is no more absent, nor gains rating without a roll", async () => {
  const { context, game, after, home, ann, bob } = await table();
  const [ownPace, inTurn] = [await game([ann, bob], { pace: "own-pace" }), await game([ann, bob])];
  await after(8 * DAY);
  expect(await goOnWithout(context, bob, ownPace, { seat: 0 })).toEqual({ refused: "absent-too" });
  accepted(await goOnWithout(context, bob, inTurn, { seat: 0 }));
  await after(0);
  expect((await viewLeaderboard(context, "mini-dice")).ratings).toEqual([]);
  expect(await home(ann)).toEqual(["You were away, and Bob went on without you."]);
});

test("the nearest deadline comes first, and a thousand lobbies hide no turn", async () => {
  const { context, clock, game, ann } = await table();
  for (let count = 0; count < 1001; count++, clock.now += MINUTE) await game([ann], { players: 2 });
  const ids = [];
  for (const deadlineDays of [null, 7, 1]) ids.unshift(await game([ann], { deadlineDays }));
  expect(await gamesAwaiting(context, ann)).toEqual(ids);
  expect(
    (await myGames(context, ann, 1)).open.filter(({ stage }) => stage === "turn").map(({ id }) => id),
  ).toEqual(ids);
});
