import { apply } from "../rules/apply";
import type { Dice } from "../rules/dice";
import { intentOf, type Move, type RollMove } from "../rules/moves";
import { RULE_SETS } from "../rules/rule-sets";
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
        "cancelled" | "not-over" | "wrong-secret" | "wrong-phrases" | "wrong-starter" | "cut-short";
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

export interface Verdict {
  /** The rolls that checked out, up to the first problem. */
  readonly rolls: readonly CheckedRoll[];
  readonly problem?: Flaw;
}

/** Derives every roll again from the secret and plays the game through by the rules. */
export function verifyRecord(record: GameRecord): Verdict {
  const rolls: CheckedRoll[] = [];
  const { secret, commitment, phrases, starterDrawn } = record.fairness;
  const fail = (problem: Flaw): Verdict => ({ rolls, problem });

  if (record.status === "cancelled") return fail({ is: "cancelled" });
  if (!secret || record.starter === null) return fail({ is: "not-over" });
  if (commitmentOf(secret) !== commitment) return fail({ is: "wrong-secret" });
  if (phrases.length !== record.players.length) return fail({ is: "wrong-phrases" });
  const source: DiceSource = { secret, gameId: record.id, phrases };
  if (starterDrawn && drawStarter(source) !== record.starter) return fail({ is: "wrong-starter" });

  let state = initialState(RULE_SETS[record.rules], record.pace, record.players.length, record.starter);
  for (const [index, move] of record.moves.entries()) {
    const where = { move: index + 1, seat: move.seat };
    const round = state.seats[move.seat]?.turns.length ?? 0;
    const roll = state.seats[move.seat]?.rolls.length ?? 0;
    const intent =
      move.type === "roll" ? { ...move, drawn: drawDice(source, move.seat, round, roll) } : intentOf(move);
    const applied = apply(state, intent);
    if (isIllegal(applied)) return fail({ is: "illegal-move", ...where, foul: applied.refused });
    if (essenceOf(applied.move) !== essenceOf(move))
      return fail({ is: "wrong-move", ...where, recorded: move, right: applied.move });
    if (applied.move.type === "roll" && intent.type === "roll")
      rolls.push({ move: applied.move, round, roll, drawn: intent.drawn });
    state = applied.state;
  }
  return { rolls, problem: resultProblem(record, state) };
}

function essenceOf(move: Move | RecordedMove): string {
  if (move.type === "roll") return move.dice.join(" ");
  return move.type === "score" ? `${move.points} ${move.category}` : move.reason;
}

function resultProblem(record: GameRecord, state: GameState): Flaw | undefined {
  if (!isOver(state)) return { is: "cut-short" };
  const ranks = ranksOf(state);
  const totals = state.seats.map((seat) => totalOf(state.rules, seat));
  for (const [seat, { total, rank }] of record.players.entries()) {
    if (total !== totals[seat]) return { is: "wrong-total", seat, recorded: total, right: totals[seat] };
    if (rank !== ranks[seat]) return { is: "wrong-rank", seat, recorded: rank, right: ranks[seat] };
  }
  return undefined;
}
