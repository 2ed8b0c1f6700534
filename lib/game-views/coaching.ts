import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { seatKeptBy } from "@/lib/core/game/game";
import { asSeenBy } from "@/lib/core/game/visibility";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { isToMove, rollsLeft, seatAt } from "@/lib/core/rules/state";
import { type Advice, advise, type Situation } from "@/lib/core/strategy/advice";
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

/** A pad does not know how many rolls are `left`, so it is told. */
export async function hintFor(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { left }: { readonly left?: number } = {},
): Promise<Outcome<Advice>> {
  const game = await loadGame(context, gameId);
  if (!game) return refuse("no-such-game");
  const number = seatKeptBy(game, viewer.id);
  if (number === undefined || game.seats[number]?.invited) return refuse("not-seated");
  if (!game.hints) return refuse("hints-off");
  if (game.status !== "playing" || !isToMove(game.state, number)) return refuse("not-your-turn");
  const { state } = asSeenBy(game, number);
  const seat = seatAt(state, number);
  const dice = seat.rolls.at(-1)?.dice;
  if (!dice) return refuse("roll-first");
  const position = { card: seat.card, dice, rollsLeft: state.hasRealDice ? (left ?? 0) : rollsLeft(seat) };
  return adviceOn(context, game.rules, position, rivalsOf(state.seats, number), scoresheetOf(seat));
}

/** For watchers and in games with hints, by the cards that the visitor can see. A rated game shows them to nobody. */
export async function liveChances(context: Context, game: GameView): Promise<WinChances | undefined> {
  if (game.status !== "playing" || game.seats.length < 2 || game.isRated || (game.me && !game.hints))
    return undefined;
  const next = seatInPlay(game)?.number ?? game.starter ?? 0;
  return context.workers.cached("winChances", game.rules, game.seats.map(scoresheetOf), next);
}
