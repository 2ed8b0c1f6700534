import { type Game, withState } from "../../game/game";
import { asSeenBy } from "../../game/visibility";
import { type Dice, ROLLS_PER_TURN, sum } from "../../rules/dice";
import { type Move, seatsAtStart } from "../../rules/moves";
import { seatAt, type SeatState } from "../../rules/state";
import { cardOf } from "../../rules/written";
import { bestOf, type Choice, type Coach, planTurn, type TurnPlan } from "../coach";
import type { Decision } from "../review";
import {
  planToWin,
  rivalsOf,
  type Scoresheet,
  scoresheetOf,
  type WinAdvice,
  winChances,
  type WinChances,
  type WinPlan,
} from "./chances";

/** One roll, and what it and the answer to it did to the roller's chance of winning. */
export interface ReviewedRoll {
  /** How many moves of the log had been made once it lay on the table. */
  readonly at: number;
  readonly seat: number;
  readonly round: number;
  readonly dice: Dice;
  readonly rollsLeft: number;
  readonly before: number;
  readonly win: WinAdvice;
  /** Absent where a deadline or a departure ended the turn. A gamble is better for the win than the best average. */
  readonly played?: { readonly choice: Choice; readonly chance: number; readonly isGamble: boolean };
}

/** A finished game, told by the chances of winning. */
export interface Timeline {
  /** At the start, and after each round. */
  readonly rounds: readonly WinChances[];
  readonly steps: readonly ReviewedRoll[];
}

/** Half a point of chance. Less does not show in whole percent. */
const SWING = 0.005;

/** The game as a seat saw it after so many moves. */
export function seenAt(game: Game, at: number, seat: number): Game {
  const seats = game.seats.slice(0, seatsAtStart(game.seats.length, game.log.slice(at)));
  return asSeenBy(withState({ ...game, status: "playing", seats, log: game.log.slice(0, at) }), seat);
}

export function timelineOf(coach: Coach, game: Game): Timeline {
  const { seats } = game.state;
  const last = Math.max(...seats.map(({ turns }) => turns.length));
  return {
    rounds: Array.from({ length: last + 1 }, (_, round) =>
      winChances(
        coach,
        seats.map((seat) => (round === last ? scoresheetOf(seat) : scoresheetAfter(seat, round))),
        game.starter ?? 0,
      ),
    ),
    steps: stepsOf(coach, game),
  };
}

function scoresheetAfter({ turns, out }: SeatState, round: number): Scoresheet {
  const played = turns.slice(0, round);
  return {
    card: cardOf(played),
    jokerBonus: sum(played.map(({ bonus }) => bonus)),
    isOut: out !== undefined && round > turns.length,
  };
}

interface TurnUnderWay {
  readonly round: number;
  readonly forWin: WinPlan;
  readonly forAverage: TurnPlan;
  rollsLeft: number;
  chance: number;
}

/** A turn is judged by what its player could see when it began. */
function begin(coach: Coach, { state }: Game, seat: number): TurnUnderWay {
  const { seats } = state;
  const own = seatAt(state, seat);
  return {
    round: own.turns.length,
    forWin: planToWin(coach, scoresheetOf(own), rivalsOf(seats, seat)),
    forAverage: planTurn(coach, own.card),
    rollsLeft: ROLLS_PER_TURN,
    chance: winChances(coach, seats.map(scoresheetOf), seat).chances[seat] ?? 0,
  };
}

function choiceIn(move: Move | undefined, dice: Dice): Choice | undefined {
  if (move?.type === "roll") return { keep: move.held.map((position) => dice[position]).sort() };
  return move?.type === "score" && !move.missed ? { category: move.category } : undefined;
}

function judge(
  { forWin, forAverage, rollsLeft }: TurnUnderWay,
  dice: Dice,
  choice: Choice,
): ReviewedRoll["played"] {
  const chance = forWin.chanceAfter(dice, rollsLeft, choice);
  const bestAverage = bestOf(forAverage.options(dice, rollsLeft)).choice;
  return { choice, chance, isGamble: chance > forWin.chanceAfter(dice, rollsLeft, bestAverage) + 1e-9 };
}

/** What the timeline says of one choice, at the price of one turn. That turn began after so many moves. */
export function isGamble(
  coach: Coach,
  game: Game,
  { seat, turnAt }: { readonly seat: number; readonly turnAt: number },
  { dice, rollsLeft, chosen }: Decision,
): boolean {
  if (game.seats.length === 1) return false;
  const turn = begin(coach, seenAt(game, turnAt, seat), seat);
  return judge({ ...turn, rollsLeft }, dice, chosen)?.isGamble === true;
}

function stepsOf(coach: Coach, game: Game): ReviewedRoll[] {
  const underWay = new Map<number, TurnUnderWay>();
  return game.log.flatMap((move, index) => {
    const { seat } = move;
    if (move.type !== "roll") {
      underWay.delete(seat);
      return [];
    }
    const turn = underWay.get(seat) ?? begin(coach, seenAt(game, index, seat), seat);
    underWay.set(seat, turn);
    const { round, forWin, chance: before } = turn;
    const { dice } = move;
    const rollsLeft = --turn.rollsLeft;
    const choice = choiceIn(
      game.log.find((later, at) => at > index && later.seat === seat),
      dice,
    );
    const played = choice && judge(turn, dice, choice);
    turn.chance = played?.chance ?? before;
    return {
      at: index + 1,
      seat,
      round,
      dice,
      rollsLeft,
      before,
      win: forWin.advise(dice, rollsLeft),
      played,
    };
  });
}

function largest(
  steps: readonly ReviewedRoll[],
  sizeOf: (step: ReviewedRoll) => number,
): ReviewedRoll | undefined {
  return steps.filter((step) => sizeOf(step) >= SWING).sort((a, b) => sizeOf(b) - sizeOf(a))[0];
}

/** The roll that moved a chance most, either way, and the choice that gave up most of one. */
export function swingsOf(steps: readonly ReviewedRoll[]): {
  readonly roll?: ReviewedRoll;
  readonly choice?: ReviewedRoll;
} {
  return {
    roll: largest(steps, ({ before, win }) => Math.abs(win.chance - before)),
    choice: largest(steps, ({ played, win }) => (played ? win.chance - played.chance : 0)),
  };
}
