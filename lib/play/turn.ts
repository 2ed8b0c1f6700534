import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { closesAt } from "@/lib/core/game/daily";
import { moveCountOf } from "@/lib/core/game/game";
import { type Action, boxesToConfirm, play } from "@/lib/core/game/play";
import type { Dice } from "@/lib/core/rules/dice";
import { isIllegal } from "@/lib/core/rules/ruling";
import type { ChangedGame } from "./change";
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
): Promise<Outcome<ChangedGame>> {
  return asSeat(context, viewer, gameId, (game, seat) => {
    if (context.now() >= (closesAt(game) ?? Infinity)) return refuse("daily-closed");
    if (moveCountOf(game, seat) !== move.moveCount) return refuse("stale-move");
    if ("held" in move) return play(game, { type: "roll", seat, held: move.held });

    const after = play(game, { type: "score", seat, category: move.category });
    const needsConfirming = boxesToConfirm(game.state, seat, viewer.confirmsScores).some(
      (box) => box === move.category,
    );
    return !isIllegal(after) && needsConfirming && !move.isConfirmed ? refuse("confirm-score") : after;
  });
}

export type PadCommand = { readonly moveCount: number } & (
  | { readonly type: "enter"; readonly dice: Dice }
  | { readonly type: "write" | "joker"; readonly category: string; readonly points: number }
  | Extract<Action, { type: "correct" }>
  | { readonly type: "undo" }
);

/** Undoing adds to the log, so a pad's has no end of its own, and every look at the pad replays it. */
const MOST_PAD_ENTRIES = 2000;

/** What only a score pad takes. Its dice are then scored like any others. */
export function writeOnPad(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { moveCount, ...entry }: PadCommand,
): Promise<Outcome<ChangedGame>> {
  return asSeat(context, viewer, gameId, (game, seat) => {
    if (moveCountOf(game, seat) !== moveCount) return refuse("stale-move");
    // Past the limit, points can still be written in, so that the game can be finished.
    if (game.log.length >= MOST_PAD_ENTRIES && entry.type !== "write" && entry.type !== "joker")
      return refuse("pad-full");
    return play(game, { seat, ...entry });
  });
}
