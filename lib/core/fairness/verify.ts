import { apply, outcomeOf } from "../rules/apply";
import type { Dice } from "../rules/dice";
import { intentOf, type Move, type RollMove, seatsAtStart } from "../rules/moves";
import { ruleSetOf } from "../rules/rule-sets";
import { type Foul, isIllegal } from "../rules/ruling";
import { type GameState, initialState, isOver, ranksOf, totalOf } from "../rules/state";
import { commitmentOf, type DiceSource, drawDice, drawStarter } from "./draw";
import type { GameRecord, RecordedMove } from "./record";

export interface CheckedRoll {
  readonly move: RollMove;
  readonly round: number;
  readonly roll: number;
  readonly drawn: Dice;
}

/** Why a record does not verify. `move` counts from 1. */
export type Flaw =
  | {
      readonly is:
        | "cancelled"
        | "not-over"
        | "day-open"
        | "wrong-secret"
        | "wrong-phrases"
        | "wrong-starter"
        | "cut-short";
    }
  | { readonly is: "illegal-move"; readonly move: number; readonly seat: number; readonly foul: Foul }
  | {
      readonly is: "wrong-move";
      readonly move: number;
      readonly seat: number;
      readonly recorded: RecordedMove;
      readonly right: Move;
    }
  | {
      readonly is: "wrong-total" | "wrong-rank";
      readonly seat: number;
      readonly recorded?: number;
      readonly right?: number;
    };

export interface Verification {
  /** The rolls that checked out, up to the first problem. */
  readonly rolls: readonly CheckedRoll[];
  readonly problem?: Flaw;
}

/** Derives every roll again from the secret and plays the game through by the rules. With real dice there are only the rules. */
export function verifyRecord(record: GameRecord): Verification {
  const rolls: CheckedRoll[] = [];
  const fail = (problem: Flaw): Verification => ({ rolls, problem });
  if (record.status === "cancelled") return fail({ is: "cancelled" });
  if (record.starter === null) return fail({ is: "not-over" });
  if (record.starter >= seatsAtStart(record.players.length, record.moves))
    return fail({ is: "wrong-starter" });
  const source = sourceOf(record);
  if (source && "is" in source) return fail(source);

  let state: GameState = {
    ...initialState(
      ruleSetOf(record.rules),
      record.pace,
      seatsAtStart(record.players.length, record.moves),
      record.starter,
    ),
    hasRealDice: !source,
    // The host of an open table plays on when the others are out, since more may come.
    lacksCompany: source?.scheme === "mini-dice/open/1",
  };
  for (const [index, move] of record.moves.entries()) {
    const where = { move: index + 1, seat: move.seat };
    const round = state.seats[move.seat]?.turns.length ?? 0;
    const roll = state.seats[move.seat]?.rolls.length ?? 0;
    const intent =
      move.type === "roll" && source
        ? { ...move, drawn: drawDice(source, move.seat, round, roll) }
        : intentOf(move);
    const applied = apply(state, intent);
    if (isIllegal(applied)) return fail({ is: "illegal-move", ...where, foul: applied.refused });
    if (outcomeOf(applied.move) !== outcomeOf(move))
      return fail({ is: "wrong-move", ...where, recorded: move, right: applied.move });
    if (source && applied.move.type === "roll" && intent.type === "roll")
      rolls.push({ move: applied.move, round, roll, drawn: intent.drawn });
    state = applied.state;
  }
  return { rolls, problem: resultProblem(record, { ...state, lacksCompany: false }) };
}

function sourceOf({ id, fairness, players, starter, day, moves }: GameRecord): DiceSource | Flaw | null {
  if (!fairness) return null;
  const { scheme, secret, commitment, phrases, starterDrawn } = fairness;
  if (!secret) return { is: day === undefined ? "not-over" : "day-open" };
  if (commitmentOf(secret) !== commitment) return { is: "wrong-secret" };
  if (phrases.length !== players.length) return { is: "wrong-phrases" };
  const source = { scheme, secret, gameId: id, phrases, seatsAtStart: seatsAtStart(players.length, moves) };
  return starterDrawn && drawStarter(source) !== starter ? { is: "wrong-starter" } : source;
}

function resultProblem(record: GameRecord, state: GameState): Flaw | undefined {
  if (!isOver(state) || state.seats.length !== record.players.length) return { is: "cut-short" };
  const ranks = ranksOf(state);
  const totals = state.seats.map((seat) => totalOf(state.rules, seat));
  for (const [seat, { total, rank }] of record.players.entries()) {
    if (total !== totals[seat]) return { is: "wrong-total", seat, recorded: total, right: totals[seat] };
    if (rank !== ranks[seat]) return { is: "wrong-rank", seat, recorded: rank, right: ranks[seat] };
  }
  return undefined;
}
