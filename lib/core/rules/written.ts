import { bonusPerJoker, choicesFor, needsFiveAlike, payoutsOf } from "./card";
import { FACES, isFiveAlike } from "./dice";
import type { CorrectMove, ScoreMove } from "./moves";
import type { Card, Category, CategoryId, RuleSet } from "./rule-set";
import type { SeatState, Turn } from "./state";

// Points that are written on a score pad without their dice, and so have to say whether they were a joker.

/** One way to fill a box. */
export interface Entry {
  readonly points: number;
  /** What it earns as a joker. */
  readonly bonus: number;
  /** Other dice pay the same points, so whoever writes them has to say that they were a joker. */
  readonly isSaid?: true;
}

/** Every value of an open box, lowest first, and then those that can also be a joker. */
export function entriesFor(rules: RuleSet, card: Card, category: Category): Entry[] {
  const bonus = card[rules.fiveAlike] ? bonusPerJoker(rules) : 0;
  const plain = payoutsOf(category).map((points) => ({
    points,
    bonus: bonus > 0 && needsFiveAlike(category, points) ? bonus : 0,
  }));
  if (bonus === 0) return plain;
  const offers = FACES.flatMap((face) => choicesFor(rules, card, [face, face, face, face, face]).options);
  const said = plain.filter(
    (entry) =>
      entry.bonus === 0 &&
      offers.some((offer) => offer.category === category.id && offer.points === entry.points),
  );
  return [...plain, ...said.map(({ points }): Entry => ({ points, bonus, isSaid: true }))];
}

export function canBeJoker(rules: RuleSet, card: Card, category: Category, points: number): boolean {
  return entriesFor(rules, card, category).some((entry) => entry.points === points && entry.bonus > 0);
}

export function cardOf(turns: readonly Turn[]): Card {
  return Object.fromEntries(turns.map(({ score }) => [score.category, score.points]));
}

/** The card as it was when this box was filled, or as it is if the box is open. */
export function cardBefore({ turns }: Pick<SeatState, "turns">, id: CategoryId): Card {
  const round = turns.findIndex(({ score }) => score.category === id);
  return cardOf(round < 0 ? turns : turns.slice(0, round));
}

function wasFiveAlike(rules: RuleSet, { isJoker, rolls, score }: Turn): boolean {
  const dice = rolls.at(-1)?.dice;
  const category = rules.categories.find(({ id }) => id === score.category);
  return dice
    ? isFiveAlike(dice)
    : (isJoker ?? (category !== undefined && needsFiveAlike(category, score.points)));
}

/** The seat with other points in a filled box. Each five alike after the first then earns what the card now allows. */
export function corrected(
  rules: RuleSet,
  seat: SeatState,
  { seat: number, category, points, joker }: CorrectMove,
): SeatState {
  const score: ScoreMove = { type: "score", seat: number, category, points, written: true };
  const turns = seat.turns.map((turn): Turn =>
    turn.score.category === category ? { rolls: [], score, bonus: 0, isJoker: joker } : turn,
  );
  const first = turns.findIndex((turn) => turn.score.category === rules.fiveAlike && turn.score.points > 0);
  return {
    ...seat,
    card: cardOf(turns),
    turns: turns.map((turn, round) => ({
      ...turn,
      bonus: first >= 0 && round > first && wasFiveAlike(rules, turn) ? bonusPerJoker(rules) : 0,
    })),
  };
}
