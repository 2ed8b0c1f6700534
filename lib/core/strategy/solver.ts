/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, indexed by tables that are built to fit them. */
import { FIRST_ROLL, HOLDS, ROLLS } from "./holds";
import { MAX_POINTS, type Model } from "./model";
import { averageOverRolls, bestOfFour, chooseBestHolds } from "./rolling";

/** The sets of boxes in groups, fullest first. Each needs only earlier groups solved, so a group can be shared out. */
export function solvingOrder(model: Model): number[][] {
  const groups = Array.from({ length: model.categoryCount }, (): number[] => []);
  for (let boxes = 0; boxes < model.boxesCount; boxes++) {
    if (model.isPossible(boxes)) groups[model.openIn(boxes).length - 1]?.push(boxes);
  }
  return groups;
}

/**
 * The upper totals that need solving: those that the filled boxes can add up to and from which the bonus is
 * still in play. Once it is won or out of reach the total no longer matters, so the top one stands for all those.
 */
export function totalsInPlay(model: Model, boxes: number): number[] {
  const top = model.width - 1;
  let totals = new Set([0]);
  let stillToCome = 0;
  model.faces.forEach((face, category) => {
    if (!(boxes & (1 << category))) stillToCome += 5 * face;
    else if (face)
      totals = new Set(
        [...totals].flatMap((total) => [0, 1, 2, 3, 4, 5].map((count) => total + count * face)),
      );
  });
  return [
    ...[...totals].filter((total) => total < top && total + stillToCome >= top).sort((a, b) => a - b),
    top,
  ];
}

/** Gives a function that fills in `table` for one set of boxes: the points still to come in perfect play. */
export function createSolver(model: Model, table: Float32Array): (boxes: number) => void {
  const { categoryCount, width, faces, points } = model;
  const upperBits = faces.reduce((bits, face, category) => (face ? bits | (1 << category) : bits), 0);
  const totalsByUpperBoxes = new Map<number, number[]>();
  const payouts = faces.map((_, category) => [
    ...new Set([0, ...ROLLS.map((_, roll) => points[roll * categoryCount + category]!)]),
  ]);

  // After the holds' rows come one for the best zero, and one for each category and number of points.
  const bestZero = HOLDS.length;
  const rowOf = (category: number, paid: number): number => bestZero + 1 + category * (MAX_POINTS + 1) + paid;
  const values = new Float64Array(rowOf(categoryCount, 0) * width);
  const candidates = new Int32Array(categoryCount + 3);

  function priceEndings(boxes: number, open: readonly number[], totals: readonly number[]): void {
    const lanes = totals.length;
    const zeros = bestZero * lanes;
    values.fill(0, zeros, zeros + lanes);
    for (const category of open) {
      for (const paid of payouts[category]!) {
        const row = rowOf(category, paid) * lanes;
        for (let lane = 0; lane < lanes; lane++)
          values[row + lane] = model.worth(table, boxes, totals[lane]!, category, paid);
      }
      const zero = rowOf(category, 0) * lanes;
      if (!faces[category]) bestOfFour(values, zeros, zeros, zero, zero, zero, lanes);
    }
  }

  /** In a lower box points never do worse than a zero, so one row covers all the boxes that a roll does not fit. */
  function scoreRolls(open: readonly number[], lanes: number): void {
    const zeros = bestZero * lanes;
    for (let roll = 0; roll < ROLLS.length; roll++) {
      let count = 0;
      for (const category of open) {
        const paid = points[roll * categoryCount + category]!;
        if (paid > 0 || faces[category]) candidates[count++] = rowOf(category, paid) * lanes;
      }
      candidates[count] = candidates[count + 1] = candidates[count + 2] = zeros;
      const row = (FIRST_ROLL + roll) * lanes;
      for (let at = 0; at === 0 || at < count; at += 3) {
        bestOfFour(
          values,
          row,
          at === 0 ? zeros : row,
          candidates[at]!,
          candidates[at + 1]!,
          candidates[at + 2]!,
          lanes,
        );
      }
    }
  }

  function scoreJokers(boxes: number, totals: readonly number[]): void {
    for (const roll of model.jokerRolls) {
      const endings = model.endings(boxes, roll);
      totals.forEach((upper, lane) => {
        let best = 0;
        for (const ending of endings)
          best = Math.max(
            best,
            ending.bonus + model.worth(table, boxes, upper, ending.category, ending.points),
          );
        values[(FIRST_ROLL + roll) * totals.length + lane] = best;
      });
    }
  }

  return (boxes) => {
    const totals = totalsByUpperBoxes.get(boxes & upperBits) ?? totalsInPlay(model, boxes);
    totalsByUpperBoxes.set(boxes & upperBits, totals);
    const lanes = totals.length;
    const open = model.openIn(boxes);

    priceEndings(boxes, open, totals);
    scoreRolls(open, lanes);
    scoreJokers(boxes, totals);
    for (let reroll = 0; reroll < 2; reroll++) {
      averageOverRolls(values, lanes);
      chooseBestHolds(values, lanes);
    }
    // The first roll holds nothing, and that hold has the first row.
    averageOverRolls(values, lanes);
    table.fill(values[lanes - 1]!, boxes * width, (boxes + 1) * width);
    totals.forEach((upper, lane) => (table[boxes * width + upper] = values[lane]!));
  };
}

/** An unsolved table, which threads can share. */
export function emptyTable({ stateCount }: Model): Float32Array {
  return new Float32Array(new SharedArrayBuffer(stateCount * Float32Array.BYTES_PER_ELEMENT));
}

/** The whole table, by one thread. */
export function solveTable(model: Model): Float32Array {
  const table = emptyTable(model);
  solvingOrder(model).flat().forEach(createSolver(model, table));
  return table;
}
