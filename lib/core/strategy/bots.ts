import type { BotLevel, Game } from "../game/game";
import { type Action, play } from "../game/play";
import { bestPaying, choicesFor } from "../rules/card";
import { type Dice, type Face, facesAlike, longestRun, POSITIONS } from "../rules/dice";
import { isIllegal } from "../rules/ruling";
import { isToMove, rollsLeft, seatAt, type SeatState } from "../rules/state";
import type { Position } from "./advice";
import { bestOf, type Choice, type Coach, type Coaches, planTurn, TurnPlan } from "./coach";

/** A bot sees what a person in its seat would, and so never the secret. */
type Strategy = (coach: Coach, position: Position) => Choice;

const STRATEGIES: Readonly<Record<BotLevel, Strategy>> = {
  /** Collects whichever number it has most of, stops for a big combination, and takes the most points on offer. */
  beginner({ model }, { card, dice, rollsLeft }) {
    const { category, points } = bestPaying(choicesFor(model.rules, card, dice).options);
    const [face] = [5, 4, 3, 2, 1].flatMap((count) => facesAlike(dice, count));
    const keep = dice.filter((die) => die === face);
    const isContent = keep.length === 5 || points >= 25 || (longestRun(dice) === 5 && points >= 15);
    return rollsLeft === 0 || isContent ? { category } : { keep };
  },

  /** Gets the most out of this turn, measuring each box against a fair score for it, and never looks at the rest of the card. */
  steady({ model }, { card, dice, rollsLeft }) {
    const par = model.rules.categories.map(({ points, example, face, id }) =>
      face ? 2 * face : points(example) * (id === "chance" ? 1 : 0.4),
    );
    const plan = new TurnPlan(
      model,
      model.boxesOf(model.stateOf(card)),
      (category, points, bonus) => points + bonus - (par[category] ?? 0),
    );
    return bestOf(plan.options(dice, rollsLeft)).choice;
  },

  perfect: (coach, { card, dice, rollsLeft }) =>
    bestOf(planTurn(coach, card).options(dice, rollsLeft)).choice,
};

/** The positions to hold so as to keep these faces. */
export function positionsOf(keep: readonly Face[], dice: Dice): number[] {
  const wanted = [...keep];
  return POSITIONS.filter((position) => {
    const index = wanted.indexOf(dice[position]);
    return index >= 0 && wanted.splice(index, 1);
  });
}

export function botAction(
  coach: Coach,
  level: BotLevel,
  seat: number,
  state: SeatState,
): Extract<Action, { type: "roll" | "score" }> {
  const dice = state.rolls.at(-1)?.dice;
  if (!dice) return { type: "roll", seat, held: [] };
  const choice = STRATEGIES[level](coach, { card: state.card, dice, rollsLeft: rollsLeft(state) });
  return "keep" in choice
    ? { type: "roll", seat, held: positionsOf(choice.keep, dice) }
    : { type: "score", seat, ...choice };
}

/** The game once no bot is left to move. They play through the same code as people do. */
export function playBots(start: Game, coaches: Coaches): Game {
  let game = start;
  while (game.status === "playing") {
    const { state } = game;
    const seat = game.seats.findIndex(({ bot }, number) => bot && isToMove(state, number));
    const level = game.seats[seat]?.bot;
    if (!level) break;
    const next = play(game, botAction(coaches(game.rules), level, seat, seatAt(state, seat)));
    if (isIllegal(next)) throw new Error(`A bot's move was refused: ${next.refused}`);
    game = next;
  }
  return game;
}
