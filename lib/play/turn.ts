import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { play } from "@/lib/core/game/play";
import { isIllegal } from "@/lib/core/rules/ruling";
import { rollsLeft, seatAt } from "@/lib/core/rules/state";
import type { Done } from "./change";
import { asSeat } from "./seat";

/** `moveCount` is how many moves of their own the player had seen. */
export type MoveCommand = { readonly moveCount: number } & (
  { readonly held: readonly number[] } | { readonly category: string; readonly isConfirmed: boolean }
);

export function makeMove(
  context: Context,
  viewer: Viewer,
  gameId: string,
  move: MoveCommand,
): Promise<Outcome<Done>> {
  return asSeat(context, viewer, gameId, (game, seat) => {
    const before = seatAt(game.state, seat);
    if (before.moveCount !== move.moveCount) return refuse("stale-move");
    if ("held" in move) return play(game, { type: "roll", seat, held: move.held });

    const after = play(game, { type: "score", seat, category: move.category });
    if (isIllegal(after)) return after;
    const turn = seatAt(after.state, seat).turns.at(-1);
    const isEarlyZero = turn?.score.points === 0 && rollsLeft(before) > 0;
    return (isEarlyZero || viewer.confirmsScores) && !move.isConfirmed ? refuse("confirm-score") : after;
  });
}
