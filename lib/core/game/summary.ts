import { ruleSetOf } from "../rules/rule-sets";
import { isToMove, ranksOf, totalOf, UNPLAYED } from "../rules/state";
import type { Game, GameSettings } from "./game";
import { isOnOneDevice } from "./kinds";

/** Which of its owner's lists a seat belongs in. */
export type Stage = (typeof OPEN_STAGES)[number] | "finished" | "cancelled";
export const OPEN_STAGES = ["invited", "turn", "waiting", "device", "lobby", "put-away"] as const;

/** What is stored beside the log, so that lists need no replay. */
export interface SeatSummary {
  readonly stage: Stage;
  /** What the stage's list is ordered by. */
  readonly since: number;
  readonly round: number;
  readonly total: number;
  readonly isOut: boolean;
  readonly rank: number | null;
}

export function summarise(game: Game, number: number): SeatSummary {
  const seat = game.state.seats[number] ?? UNPLAYED;
  return {
    stage: stageOf(game, number),
    since: game.endedAt ?? game.seats[number]?.waitingSince ?? game.createdAt,
    round: seat.turns.length,
    total: totalOf(game.state.rules, seat),
    isOut: seat.out !== undefined,
    rank: game.status === "finished" ? (ranksOf(game.state)[number] ?? null) : null,
  };
}

function stageOf(game: Game, number: number): Stage {
  const { status, state, seats } = game;
  if (status === "finished" || status === "cancelled") return status;
  if (seats[number]?.invited) return "invited";
  const stage = status === "lobby" ? "lobby" : isOnOneDevice(game) ? "device" : "waiting";
  if (stage === "waiting" && isToMove(state, number)) return "turn";
  return seats[number]?.isPutAway ? "put-away" : stage;
}

/** The round that is being played, from 1. At their own pace, or for a late-comer, it is that of the seat which is asked about. */
export function roundOf(
  { rules, pace }: Pick<GameSettings, "rules" | "pace">,
  seats: readonly Pick<SeatSummary, "round" | "isOut">[],
  number: number,
): number {
  const ahead = Math.max(...seats.map(({ round }) => round));
  const own = seats.slice(number, number + 1);
  const isByItself = pace === "own-pace" || own.some(({ round, isOut }) => !isOut && round < ahead - 1);
  const playing = isByItself ? own : seats.filter(({ round, isOut }) => !isOut && round >= ahead - 1);
  return Math.min(ruleSetOf(rules).categories.length, ...playing.map(({ round }) => round + 1));
}
