import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { DAY, HOUR } from "@/lib/base/time";
import { type Lineup, startClubGame, startClubPad } from "@/lib/clubs/games";
import { handleOf, membersOf } from "@/lib/clubs/members";
import { sayInClub } from "@/lib/clubs/talk";
import type { Game } from "@/lib/core/game/game";
import { play } from "@/lib/core/game/play";
import { bestPaying, choicesFor } from "@/lib/core/rules/card";
import { type Dice, readDice } from "@/lib/core/rules/dice";
import { isOver, seatAt } from "@/lib/core/rules/state";
import { changeGame } from "@/lib/play/change";
import { joinGame } from "@/lib/play/lobby";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { foundClub } from "./demo-club";
import { accepted, drive } from "./drive";

/** All the members, as the club's forms name them. */
async function lineupOf(context: Context, clubId: string): Promise<Lineup> {
  return { members: (await membersOf(context, clubId)).map((member) => handleOf(clubId, member)) };
}

/** A club's game that the first player starts, and at which the others have taken their seats. */
export async function seatClub(
  context: Context,
  clubId: string,
  [host, ...others]: readonly Viewer[],
): Promise<string> {
  if (!host) throw new Error("A game needs a host");
  const members = others.map((other) => handleOf(clubId, { ...other, userId: other.id }));
  const { gameId } = accepted(await startClubGame(context, host, clubId, { members }));
  for (const other of others) accepted(await joinGame(context, other, gameId, { phrase: "" }));
  return gameId;
}

/** Fills in the rest of a score pad, with the dice that `diceOf` gives each seat and the box that pays most. */
export async function fillPad(
  context: Context,
  gameId: string,
  diceOf: (seat: number) => Dice,
): Promise<void> {
  accepted(
    await changeGame(context, undefined, gameId, (pad) => {
      let game = pad;
      while (!isOver(game.state)) {
        const { rules, current: seat } = game.state;
        const dice = diceOf(seat);
        const { category } = bestPaying(choicesFor(rules, seatAt(game.state, seat).card, dice).options);
        game = accepted<Game>(play(game, { type: "enter", seat, dice }));
        game = accepted<Game>(play(game, { type: "score", seat, category }));
      }
      return game;
    }),
  );
}

/** A club that has played every few days, now and then with real dice, and has a game on. */
export async function fillWithFamily(
  real: Context,
  family: readonly Viewer[],
  name: string,
  games: number,
): Promise<{ clubId: string; lastGameId: string; runningGameId: string }> {
  const [owner, second] = family;
  if (!owner || !second) throw new Error("A family is at least two");
  const clubId = await foundClub(real, family, name);
  const roll = (): Dice => readDice(Array.from(real.randomBytes(5), (byte) => 1 + (byte % 6)).join(""));
  let lastGameId = "";
  for (let left = games; left > 0; left--) {
    const context = { ...real, now: () => real.now() - (left - 1) * 3 * DAY - HOUR };
    if (left % 4 === 2) {
      const lineup = { ...(await lineupOf(context, clubId)), visitors: [] };
      await fillPad(context, accepted(await startClubPad(context, owner, clubId, lineup)).gameId, roll);
    } else {
      lastGameId = await seatClub(context, clubId, family);
      await drive(context, lastGameId, family, () => "steady");
    }
  }
  const runningGameId = await seatClub(real, clubId, family);
  await drive(
    real,
    runningGameId,
    family,
    () => "steady",
    ({ seats }) => seats[0]?.turns.length === 8,
  );
  accepted(await sayInClub(real, second, clubId, { text: "🍀" }));
  await runDueJobs(real);
  return { clubId, lastGameId, runningGameId };
}
