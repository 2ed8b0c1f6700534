import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { commitmentOf } from "@/lib/core/fairness/draw";
import type { GameRecord } from "@/lib/core/fairness/record";
import { isSealed } from "@/lib/core/game/daily";
import { diceSourceOf } from "@/lib/core/game/dice-source";
import { type Game, seatOf } from "@/lib/core/game/game";
import { type Player, playerAt, recordName } from "@/lib/core/game/players";
import { asSeenBy } from "@/lib/core/game/visibility";
import { ranksOf, totalOf } from "@/lib/core/rules/state";
import { loadVisibleGame } from "./visible-game";

/** A page that shows a record may name the players in its reader's language. */
export function recordOf(
  game: Game,
  userId: string | undefined,
  now: number,
  nameOf = recordName,
): GameRecord {
  const { state, log } = asSeenBy(game, seatOf(game, userId));
  const ranks = ranksOf(state);
  const isFinished = game.status === "finished";
  return {
    format: 1,
    id: game.id,
    rules: game.rules,
    pace: game.pace,
    status: game.status,
    ...(game.day !== null && { day: game.day }),
    starter: game.starter,
    players: state.seats.map((seat, number) => ({
      seat: number,
      name: nameOf(playerAt(game.seats, number)),
      total: totalOf(state.rules, seat),
      ...(isFinished && { rank: ranks[number] }),
    })),
    moves: log,
    fairness: state.hasRealDice
      ? null
      : {
          scheme: diceSourceOf(game).scheme,
          commitment: commitmentOf(game.secret),
          phrases: diceSourceOf(game).phrases,
          starterDrawn: game.starterDrawn,
          ...(isFinished && !isSealed(game, now) && { secret: game.secret }),
        },
  };
}

export async function gameRecord(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
  nameOf?: (player: Player) => string,
): Promise<Outcome<GameRecord>> {
  const game = await loadVisibleGame(context, viewer, id);
  return isRefusal(game) ? game : recordOf(game, viewer?.id, context.now(), nameOf);
}
