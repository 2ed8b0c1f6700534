import { expect, test } from "vitest";
import { seatFor } from "@/harness/unit/core-games";
import { botSeat } from "../game/lobby";
import { EMPTY_TALLY, winsInMonthOf, withGame } from "./tally";

const [JANUARY, FEBRUARY] = [Date.UTC(2027, 0, 31, 23, 59), Date.UTC(2027, 1, 1)];

/** Each player is a name, a rank and a total. */
const game = (endedAt: number, ...players: string[]) => ({
  id: "game",
  endedAt,
  seats: players.map((player) => {
    const [name, rank, total, out] = player.split(" ");
    return {
      ...(name === "bot" ? botSeat("steady") : seatFor(name)),
      rank: Number(rank),
      total: Number(total),
      isOut: out === "out",
    };
  }),
});
const tallyOf = (...games: ReturnType<typeof game>[]) => games.reduce(withGame, EMPTY_TALLY);

test("a shared first place is a win for each", () => {
  expect(tallyOf(game(JANUARY, "Ann 1 200", "Bob 1 200", "Cy 3 90")).players).toMatchObject({
    ann: { wins: 1 },
    bob: { wins: 1 },
    cy: { wins: 0, games: 1 },
  });
});

test("a run ends with a loss, and not with a game that its player sits out", () => {
  const annWins = game(JANUARY, "Ann 1 200", "Bob 2 100");
  const { players } = tallyOf(
    annWins,
    game(JANUARY, "Bob 1 200", "Cy 2 100"),
    annWins,
    game(JANUARY, "Ann 2 90", "Bob 1 100"),
    annWins,
  );
  expect(players.ann).toMatchObject({ wins: 3, run: 1, longestRun: 2 });
});

test("a month's wins begin again on the 1st", () => {
  const { players } = tallyOf(
    game(JANUARY, "Ann 1 200", "Bob 1 200"),
    game(FEBRUARY, "Ann 1 200", "Cy 2 100"),
  );
  expect([players.ann, players.bob].map((one) => winsInMonthOf(one, FEBRUARY))).toEqual([1, 0]);
});

test("a card that was given up is no best score", () => {
  expect(tallyOf(game(JANUARY, "Ann 1 120", "Bob 2 300 out")).players).toMatchObject({
    ann: { best: 120 },
    bob: { best: 0 },
  });
});

test("a game alone or against bots does not count", () => {
  expect(tallyOf(game(JANUARY, "Ann 1 200"), game(JANUARY, "Ann 1 200", "bot 2 100"))).toEqual({
    games: 0,
    players: {},
  });
});
