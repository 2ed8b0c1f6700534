/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import { FIRST_ROLL, HOLDS, ROLLS } from "../holds";
import type { Model } from "../model";
import { averageOverRolls, chooseBestHolds } from "../rolling";
import type { SolverCard } from "./solver-card";

/** Two players with no more open boxes than this between them are solved to the end. */
export const SOLVED_BOXES = 4;

/** The distinct ways to end a turn from some boxes, and the rolls that allow each. */
type DistinctEndings = readonly { category: number; points: number; bonus: number; rolls: number[] }[];

/** By model and boxes. Few sets of boxes are so nearly full, which bounds it. */
const knownEndings = new WeakMap<Model, Map<number, DistinctEndings>>();

function distinctEndingsOf(model: Model, boxes: number): DistinctEndings {
  const known = knownEndings.get(model) ?? new Map<number, DistinctEndings>();
  const found = known.get(boxes);
  if (found) return found;
  const endings = new Map<number, DistinctEndings[number]>();
  for (let roll = 0; roll < ROLLS.length; roll++) {
    for (const { category, points, bonus } of model.endings(boxes, roll)) {
      const key = (points + bonus) * model.categoryCount + category;
      const ending = endings.get(key) ?? { category, points, bonus, rolls: [] };
      ending.rolls.push(roll);
      endings.set(key, ending);
    }
  }
  const all = [...endings.values()];
  knownEndings.set(model, known.set(boxes, all));
  return all;
}

const values = new Float64Array(HOLDS.length);

/** What a whole turn is worth at best, given each ending's worth. */
function turnWorth(endings: DistinctEndings, worths: readonly number[]): number {
  if (worths.every((worth) => worth === worths[0])) return worths[0]!;
  values.fill(0, FIRST_ROLL);
  for (let ending = 0; ending < endings.length; ending++) {
    const worth = worths[ending]!;
    if (worth === 0) continue;
    for (const roll of endings[ending]!.rolls)
      if (worth > values[FIRST_ROLL + roll]!) values[FIRST_ROLL + roll] = worth;
  }
  for (let reroll = 0; reroll < 2; reroll++) {
    averageOverRolls(values, 1);
    chooseBestHolds(values, 1);
  }
  averageOverRolls(values, 1);
  return values[0]!;
}

/** A card in a duel, with its moves and its solved positions. */
interface DuelCard {
  readonly endings: DistinctEndings;
  /** For each ending, its gain and the card that it leads to. */
  readonly steps: readonly { readonly gain: number; readonly next: DuelCard }[];
  /** The most that it can still gain. */
  readonly most: number;
  /** By the other card and then by the lead, the chance with this card to move. */
  readonly solved: Map<DuelCard, Map<number, number>>;
}

/**
 * Gives the exact chance of whoever moves next, when both play for the win and a tie counts half. They
 * alternate, and a full card passes. The function remembers what it has solved.
 */
export function createDuel(model: Model): (mover: SolverCard, other: SolverCard) => number {
  const sides = new Map<number, DuelCard>();

  function sideOf(anyState: number): DuelCard {
    const state = model.canonicalState(anyState);
    const known = sides.get(state);
    if (known) return known;
    const [boxes, upper] = [model.boxesOf(state), state % model.width];
    const endings = distinctEndingsOf(model, boxes);
    const steps = endings.map(({ category, points, bonus }) => ({
      gain: bonus + model.gain(upper, category, points),
      next: sideOf(model.stateAfter(boxes, upper, category, points)),
    }));
    const most = Math.max(0, ...steps.map(({ gain, next }) => gain + next.most));
    const side: DuelCard = { endings, steps, most, solved: new Map() };
    sides.set(state, side);
    return side;
  }

  function chance(mover: DuelCard, other: DuelCard, lead: number): number {
    if (lead > other.most) return 1;
    if (lead + mover.most < 0) return 0;
    if (mover.steps.length === 0) return other.steps.length === 0 ? 0.5 : 1 - chance(other, mover, -lead);
    let byLead = mover.solved.get(other);
    if (!byLead) mover.solved.set(other, (byLead = new Map<number, number>()));
    let found = byLead.get(lead);
    if (found === undefined) {
      const worths = mover.steps.map(({ gain, next }) => 1 - chance(other, next, -lead - gain));
      byLead.set(lead, (found = turnWorth(mover.endings, worths)));
    }
    return found;
  }

  return (mover, other) => chance(sideOf(mover.state), sideOf(other.state), mover.total - other.total);
}
