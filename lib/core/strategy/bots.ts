import type { Game } from "../game/game";
import { type BotLevel, botOf } from "../game/keeper";
import { type Action, play } from "../game/play";
import { asSeenBy } from "../game/visibility";
import { bestPaying, choicesFor } from "../rules/card";
import { type Dice, type Face, facesAlike, longestRun, type Position, POSITIONS } from "../rules/dice";
import { isIllegal } from "../rules/ruling";
import { isToMove, rollsLeft, seatAt, type SeatState } from "../rules/state";
import { bestOf, type Choice, type Coach, planTurn, TurnPlan } from "./coach";
import { planToWin, rivalsOf, type Scoresheet, scoresheetOf } from "./win/chances";

/** How a bot answers each roll of one turn. */
type Chooser = (dice: Dice, rollsLeft: number) => Choice;

/** A bot sees what a person in its seat would, and so never the secret. Rivals cost a replay, so are asked for. */
type Strategy = (coach: Coach, own: Scoresheet, rivals: () => readonly Scoresheet[]) => Chooser;

function chooserOf(plan: TurnPlan): Chooser {
  return (dice, rollsLeft) => bestOf(plan.options(dice, rollsLeft)).choice;
}

export const STRATEGIES: Readonly<Record<BotLevel, Strategy>> = {
  /** Collects whichever number it has most of, stops for a big combination, and takes the most points on offer. */
  beginner({ model }, { card }) {
    return (dice, rollsLeft) => {
      const { category, points } = bestPaying(choicesFor(model.rules, card, dice).options);
      const [face] = [5, 4, 3, 2, 1].flatMap((count) => facesAlike(dice, count));
      const keep = dice.filter((die) => die === face);
      const isContent = keep.length === 5 || points >= 25 || (longestRun(dice) === 5 && points >= 15);
      return rollsLeft === 0 || isContent ? { category } : { keep };
    };
  },

  /** Gets the most out of this turn, measuring each box against a fair score for it, and never looks at the rest of the card. */
  steady({ model }, { card }) {
    const par = model.rules.categories.map(({ points, example, face, id }) =>
      face ? 2 * face : points(example) * (id === "chance" ? 1 : 0.4),
    );
    return chooserOf(
      new TurnPlan(
        model,
        model.boxesOf(model.stateOf(card)),
        (category, points, bonus) => points + bonus - (par[category] ?? 0),
      ),
    );
  },

  perfect: (coach, { card }) => chooserOf(planTurn(coach, card)),

  /** Plays for the win, and so for the best average when it is alone or the game is decided. */
  champion(coach, own, rivals) {
    const plan = planToWin(coach, own, rivals());
    return (dice, rollsLeft) => plan.advise(dice, rollsLeft).best;
  },
};

/** The positions to hold so as to keep these faces. */
export function positionsOf(keep: readonly Face[], dice: Dice): Position[] {
  const wanted = [...keep];
  return POSITIONS.filter((position) => {
    const index = wanted.indexOf(dice[position]);
    return index >= 0 && wanted.splice(index, 1);
  });
}

/** A seat's next action at each point of the turn that it is in. */
export function botTurn(
  coach: Coach,
  level: BotLevel,
  game: Game,
  seat: number,
): (state: SeatState) => Extract<Action, { type: "roll" | "score" }> {
  const choose = STRATEGIES[level](coach, scoresheetOf(seatAt(game.state, seat)), () =>
    rivalsOf(asSeenBy(game, seat).state.seats, seat),
  );
  return (state) => {
    const dice = state.rolls.at(-1)?.dice;
    if (!dice) return { type: "roll", seat, held: [] };
    const choice = choose(dice, rollsLeft(state));
    return "keep" in choice
      ? { type: "roll", seat, held: positionsOf(choice.keep, dice) }
      : { type: "score", seat, ...choice };
  };
}

/** The first seat whose bot has a move to make. */
export function botToMove({ status, seats, state }: Game): { seat: number; level: BotLevel } | undefined {
  const seat = seats.findIndex(({ keeper }, number) => keeper.role === "bot" && isToMove(state, number));
  const level = seats.map(botOf)[seat];
  return status === "playing" && level ? { seat, level } : undefined;
}

/** The game once no bot is left to move. They play through the same code as people do. */
export function playBots(coach: Coach, start: Game): Game {
  let game = start;
  for (let bot; (bot = botToMove(game));) {
    const { seat, level } = bot;
    const actionAt = botTurn(coach, level, game, seat);
    do {
      const next = play(game, actionAt(seatAt(game.state, seat)));
      if (isIllegal(next)) throw new Error(`A bot's move was refused: ${next.refused}`);
      game = next;
    } while (seatAt(game.state, seat).rolls.length > 0);
  }
  return game;
}
