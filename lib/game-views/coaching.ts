import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { seatKeptBy } from "@/lib/core/game/game";
import { asSeenBy } from "@/lib/core/game/visibility";
import type { Dice } from "@/lib/core/rules/dice";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { isNamed } from "@/lib/core/rules/rule-sets";
import { type GameState, isToMove, rollsLeft, seatAt } from "@/lib/core/rules/state";
import { type Advice, advise, type Situation } from "@/lib/core/strategy/advice";
import type { Solution } from "@/lib/core/strategy/coach";
import { type Reason, reasonFor } from "@/lib/core/strategy/reason";
import { rivalsOf, type Scoresheet, scoresheetOf, type WinChances } from "@/lib/core/strategy/win/chances";
import { loadGame } from "@/lib/play/change";
import { type GameView, seatInPlay } from "./game-view";

function solutionOf({ coaches, workers }: Context, rules: RuleSetId): Solution | Promise<Solution> {
  return isNamed(rules) ? coaches(rules) : workers.solutionOf(rules);
}

/** It waits for house rules to be solved. Then the best average takes a millisecond to find, and the best chance against rivals up to a hundred. */
export async function adviceOn(
  context: Context,
  rules: RuleSetId,
  position: Situation,
  rivals: readonly Scoresheet[],
  own: Scoresheet,
): Promise<Advice> {
  return rivals.length === 0
    ? advise(await solutionOf(context, rules), position)
    : context.workers.run("advice", rules, position, rivals, own);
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
  readonly rules: RuleSetId;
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
  if (!context.workers.isCoachReady(rules)) return refuse("coach-thinking");
  const position = { card: seat.card, dice, rollsLeft: state.hasRealDice ? (left ?? 0) : rollsLeft(seat) };
  const advice = await adviceOn(context, rules, position, rivalsOf(state.seats, number), scoresheetOf(seat));
  return { ...advice, rules, reason: reasonFor(await solutionOf(context, rules), position, advice) };
}

/** For watchers and in games with hints. A rated game shows them to nobody. */
function showsChances(game: GameView): boolean {
  return game.status === "playing" && game.seats.length > 1 && !game.isRated && (!game.me || game.hints);
}

/** Whether something on the board waits for house rules to be solved: a bot, hints or the chances. */
export function awaitsCoach({ workers }: Context, game: GameView): boolean {
  if (game.seats.some(({ bot, isToMove }) => bot && isToMove)) return true;
  return (game.hints || showsChances(game)) && !workers.isCoachReady(game.rules);
}

/** By the cards that the visitor can see. */
export async function liveChances(context: Context, game: GameView): Promise<WinChances | undefined> {
  if (!showsChances(game) || awaitsCoach(context, game)) return undefined;
  const next = seatInPlay(game)?.number ?? game.starter ?? 0;
  return context.workers.cached("winChances", game.rules, game.seats.map(scoresheetOf), next);
}
