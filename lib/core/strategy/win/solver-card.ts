/** A card as the solver sees it between turns, which is all that matters about it for the win. */
export interface SolverCard {
  /** The model's state. */
  readonly state: number;
  /** How many boxes are open. */
  readonly open: number;
  /** The points so far, bonuses included. */
  readonly total: number;
}

/** The chance of winning, by the card that a turn ends with. */
export type ChanceAfterTurn = (card: SolverCard) => number;
