import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { seatKeptBy } from "@/lib/core/game/game";
import { asSeenBy } from "@/lib/core/game/visibility";
import type { Dice } from "@/lib/core/rules/dice";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { type GameState, isToMove, rollsLeft, seatAt } from "@/lib/core/rules/state";
import { type Advice, advise, type Situation } from "@/lib/core/strategy/advice";
import { type Reason, reasonFor } from "@/lib/core/strategy/reason";
import { rivalsOf, type Scoresheet, scoresheetOf, type WinChances } from "@/lib/core/strategy/win/chances";
import { loadGame } from "@/lib/play/change";
import { type GameView, seatInPlay } from "./game-view";

/** The best average takes a millisecond to find, and the best chance against rivals up to a hundred. */
export async function adviceOn(
  { coaches, workers }: Context,
  rules: RuleSetId,
  position: Situation,
  rivals: readonly Scoresheet[],
  own: Scoresheet,
): Promise<Advice> {
  return rivals.length === 0
    ? advise(coaches(rules), position)
    : workers.run("advice", rules, position, rivals, own);
}

/** The visitor's seat and the dice before it, if they may have a hint about them. */
export async function turnToAdvise(
  context: Context,
  viewer: Viewer,
  gameId: string,
): Promise<Outcome<{ state: GameState; number: number; dice: Dice }>> {
  const game = await loadGame(context, gameId);
  if (!game) return refuse("no-such-game");
  const number = seatKeptBy(game, viewer.id);
  if (number === undefined || game.seats[number]?.invited) return refuse("not-seated");
  if (!game.hints) return refuse("hints-off");
  if (game.status !== "playing" || !isToMove(game.state, number)) return refuse("not-your-turn");
  const { state } = asSeenBy(game, number);
  const dice = seatAt(state, number).rolls.at(-1)?.dice;
  return dice ? { state, number, dice } : refuse("roll-first");
}

export interface Hint extends Advice {
  /** Why to make the best move, which against others is the best for the win. */
  readonly reason: Reason;
}

/** A pad does not know how many rolls are `left`, so it is told. */
export async function hintFor(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { left }: { readonly left?: number } = {},
): Promise<Outcome<Hint>> {
  const turn = await turnToAdvise(context, viewer, gameId);
  if (isRefusal(turn)) return turn;
  const { state, number, dice } = turn;
  const [rules, seat] = [state.rules.id, seatAt(state, number)];
  const position = { card: seat.card, dice, rollsLeft: state.hasRealDice ? (left ?? 0) : rollsLeft(seat) };
  const advice = await adviceOn(context, rules, position, rivalsOf(state.seats, number), scoresheetOf(seat));
  return { ...advice, reason: reasonFor(context.coaches(rules), position, advice) };
}

/** For watchers and in games with hints, by the cards that the visitor can see. A rated game shows them to nobody. */
export async function liveChances(context: Context, game: GameView): Promise<WinChances | undefined> {
  if (game.status !== "playing" || game.seats.length < 2 || game.isRated || (game.me && !game.hints))
    return undefined;
  const next = seatInPlay(game)?.number ?? game.starter ?? 0;
  return context.workers.cached("winChances", game.rules, game.seats.map(scoresheetOf), next);
}
