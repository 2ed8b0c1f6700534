import type { Game } from "@/lib/core/game/game";
import type { Answer, Judgement } from "@/lib/core/practice/judge";
import type { Mistake } from "@/lib/core/practice/mistakes";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import type { Ruling } from "@/lib/core/rules/ruling";
import type { Turn } from "@/lib/core/rules/state";
import type { Advice, Situation } from "@/lib/core/strategy/advice";
import type { Solution } from "@/lib/core/strategy/coach";
import type { CardReview } from "@/lib/core/strategy/review";
import type { Scoresheet, WinChances } from "@/lib/core/strategy/win/chances";
import type { Timeline } from "@/lib/core/strategy/win/timeline";
import type { Scene } from "@/lib/preview/scene";

/** A game's state holds its rules, which are functions and cannot be sent to a thread. `withState` brings it back. */
type PlainGame = Omit<Game, "state">;

export function withoutState({ state, ...game }: Game): PlainGame {
  return game;
}

/** Work that would hold the event loop for too long. Each is pure, and takes and gives plain data. */
export interface Tasks extends CoachTasks<RuleSetId> {
  readonly picture: (scene: Scene) => Promise<Uint8Array<ArrayBuffer>>;
}

/** Those that need a coach. Callers name its rules, and wait if those have yet to be solved. */
export interface CoachTasks<Rules> {
  readonly advice: (
    rules: Rules,
    position: Situation,
    rivals: readonly Scoresheet[],
    own: Scoresheet,
  ) => Advice;
  readonly winChances: (rules: Rules, standings: readonly Scoresheet[], next: number) => WinChances;
  readonly playBots: (rules: Rules, game: PlainGame) => PlainGame;
  readonly reviews: (rules: Rules, cards: readonly (readonly Turn[])[]) => readonly CardReview[];
  readonly mistakes: (rules: Rules, game: PlainGame, seat: number) => readonly Mistake[];
  readonly judge: (rules: Rules, exercise: Situation, answer: Answer) => Ruling<Judgement>;
  readonly story: (rules: Rules, game: PlainGame) => Timeline;
}

export type RunTask = <Name extends keyof Tasks>(
  name: Name,
  ...input: Parameters<Tasks[Name]>
) => Promise<Awaited<ReturnType<Tasks[Name]>>>;

/** The worker threads. */
export interface Workers {
  readonly run: RunTask;
  /** The same, but all who ask with equal input share one answer, for as long as there is room to keep it. */
  readonly cached: RunTask;
  /** False while house rules are being solved, which asking sets off. What a player waits for asks this first. */
  readonly isCoachReady: (rules: RuleSetId) => boolean;
  /** The table of house rules, as soon as it is solved. */
  readonly solutionOf: (rules: RuleSetId) => Promise<Solution>;
}
