export type Foul =
  | "not-seated"
  | "not-started"
  | "game-cancelled"
  | "game-over"
  | "card-closed"
  | "not-your-turn"
  | "no-rolls-left"
  | "bad-hold"
  | "all-held"
  | "unknown-category"
  | "category-filled"
  | "category-open"
  | "roll-first"
  | "joker-elsewhere"
  | "needs-company"
  | "rival-first"
  | "impossible-points"
  | "nothing-to-undo"
  | "wrong-dice";

/** A move that the rules do not allow. It has the shape of a refusal, so use cases hand it on as it is. */
export interface Illegal {
  readonly refused: Foul;
}

export type Ruling<T> = T | Illegal;

export function illegal(foul: Foul): Illegal {
  return { refused: foul };
}

export function isIllegal(ruling: object): ruling is Illegal {
  return "refused" in ruling;
}
