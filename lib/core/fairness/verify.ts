import { apply } from "../rules/apply";
import type { Dice } from "../rules/dice";
import { intentOf, type Move, type RollMove } from "../rules/moves";
import { RULE_SETS } from "../rules/rule-sets";
import { type GameState, initialState, isOver, ranksOf, totalOf } from "../rules/state";
import { isRefusal } from "@/lib/base/refusals";
import { commitmentOf, type DiceSource, drawDice, drawStarter } from "./draw";
import type { GameRecord, RecordedMove } from "./record";

export interface CheckedRoll {
  readonly move: RollMove;
  readonly round: number;
  readonly roll: number;
  readonly drawn: Dice;
}

export interface Verdict {
  /** The rolls that checked out, up to the first problem. */
  readonly rolls: readonly CheckedRoll[];
  readonly problem?: string;
}

/** Derives every roll again from the secret and plays the game through by the rules. */
export function verifyRecord(record: GameRecord): Verdict {
  const rolls: CheckedRoll[] = [];
  const { secret, commitment, phrases, starterDrawn } = record.fairness;
  const fail = (problem: string): Verdict => ({ rolls, problem });

  if (record.status === "cancelled") return fail("The game was cancelled, so there is nothing to check.");
  if (!secret || record.starter === null) return fail("The game is not over, so its secret is not out yet.");
  if (commitmentOf(secret) !== commitment) return fail("The secret does not match the commitment.");
  if (phrases.length !== record.players.length) return fail("There is not one phrase for each player.");
  const source: DiceSource = { secret, gameId: record.id, phrases };
  if (starterDrawn && drawStarter(source) !== record.starter)
    return fail("The starting player is not the one that the lot gives.");

  let state = initialState(RULE_SETS[record.rules], record.pace, record.players.length, record.starter);
  for (const [index, move] of record.moves.entries()) {
    const where = `Move ${index + 1} (${record.players[move.seat]?.name ?? `seat ${move.seat}`})`;
    const round = state.seats[move.seat]?.turns.length ?? 0;
    const roll = state.seats[move.seat]?.rolls.length ?? 0;
    const intent =
      move.type === "roll" ? { ...move, drawn: drawDice(source, move.seat, round, roll) } : intentOf(move);
    const applied = apply(state, intent);
    if (isRefusal(applied)) return fail(`${where} is against the rules: ${applied.refused}.`);
    if (describe(applied.move) !== describe(move))
      return fail(`${where} is recorded as ${describe(move)}, but should be ${describe(applied.move)}.`);
    if (applied.move.type === "roll" && intent.type === "roll")
      rolls.push({ move: applied.move, round, roll, drawn: intent.drawn });
    state = applied.state;
  }
  return { rolls, problem: resultProblem(record, state) };
}

function describe(move: Move | RecordedMove): string {
  if (move.type === "roll") return move.dice.join(" ");
  return move.type === "score" ? `${move.points} in ${move.category}` : move.reason;
}

function resultProblem(record: GameRecord, state: GameState): string | undefined {
  if (!isOver(state)) return "The moves stop before the end of the game.";
  const ranks = ranksOf(state);
  const totals = state.seats.map((seat) => totalOf(state.rules, seat));
  for (const [seat, { name, total, rank }] of record.players.entries()) {
    if (total !== totals[seat])
      return `${name}'s total is recorded as ${total}, but should be ${String(totals[seat])}.`;
    if (rank !== ranks[seat])
      return `${name}'s place is recorded as ${String(rank)}, but should be ${String(ranks[seat])}.`;
  }
  return undefined;
}
