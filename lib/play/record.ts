import type { Viewer } from "../accounts/sessions";
import type { Context } from "../context";
import { commitmentOf, SCHEME } from "../fairness/draw";
import type { GameRecord } from "../fairness/record";
import { type Game, seatOf } from "../game/game";
import { asSeenBy } from "../game/visibility";
import { loadGame } from "./change";
import { viewSeats } from "./view";

export function recordOf(game: Game, userId: string | undefined): GameRecord {
  const mine = seatOf(game, userId);
  const isFinished = game.status === "finished";
  return {
    format: 1,
    id: game.id,
    rules: game.rules,
    pace: game.pace,
    status: game.status,
    starter: game.starter,
    players: viewSeats(game, mine).map(({ number, name, total, rank }) => ({
      seat: number,
      name,
      total,
      ...(isFinished && { rank }),
    })),
    moves: asSeenBy(game, mine).log,
    fairness: {
      scheme: SCHEME,
      commitment: commitmentOf(game.secret),
      phrases: game.seats.map((seat) => seat.phrase),
      starterDrawn: game.starterDrawn,
      ...(isFinished && { secret: game.secret }),
    },
  };
}

export async function gameRecord(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<GameRecord | undefined> {
  const game = await loadGame(context, id);
  return game && recordOf(game, viewer?.id);
}
