import { z } from "zod";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { play } from "@/lib/core/game/play";
import { rollsLeft, seatAt } from "@/lib/core/rules/state";
import { type Fields, parseInput } from "@/app/_web/fields";
import { isRefusal, type Outcome, type RefusalCode, refuse } from "@/lib/base/refusals";
import type { Done } from "./change";
import { asSeat } from "./seat";

function digits(otherwise: RefusalCode): z.ZodType<number, string> {
  return z
    .string(otherwise)
    .regex(/^\d{1,4}$/, otherwise)
    .transform(Number);
}

const schema = z.object({
  moveCount: digits("bad-form"),
  hold: z.preprocess((sent) => [sent ?? []].flat(), z.array(digits("bad-hold"))),
  category: z.string("unknown-category").optional(),
  /** The category again, from someone who was asked whether they really want a zero. */
  confirm: z.string("unknown-category").optional(),
});

/** Scores when the form names a category, and rolls otherwise. */
export async function makeMove(
  context: Context,
  viewer: Viewer,
  gameId: string,
  fields: Fields,
): Promise<Outcome<Done>> {
  const input = parseInput(schema, fields);
  if (isRefusal(input)) return input;
  const category = input.confirm ?? input.category;

  return asSeat(context, viewer, gameId, (game, seat) => {
    const before = seatAt(game.state, seat);
    if (before.moveCount !== input.moveCount) return refuse("stale-move");
    if (category === undefined) return play(game, { type: "roll", seat, held: input.hold });

    const after = play(game, { type: "score", seat, category });
    if (isRefusal(after)) return after;
    const turn = seatAt(after.state, seat).turns.at(-1);
    const isEarlyZero = turn?.score.points === 0 && rollsLeft(before) > 0;
    return isEarlyZero && input.confirm === undefined ? refuse("confirm-zero") : after;
  });
}
