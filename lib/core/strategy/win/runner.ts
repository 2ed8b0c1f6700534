/** All that matters about a card for the win, between turns. */
export interface Runner {
  /** The model's state. */
  readonly state: number;
  /** How many boxes are open. */
  readonly open: number;
  /** The points so far, bonuses included. */
  readonly total: number;
}

/** The chance of winning, by the card that a turn ends with. */
export type Prospect = (runner: Runner) => number;
