/** The rules of Mini Dice once more, sharing nothing with the product, to check its figures against. */
export function expectedPoints(dice: number[]): Record<string, number> {
  const sorted = dice.toSorted().join("");
  const distinct = [...new Set(sorted)].join("");
  const total = dice.reduce((a, b) => a + b);
  const only = (face: number) => dice.filter((die) => die === face).length * face;
  return {
    Ones: only(1),
    Twos: only(2),
    Threes: only(3),
    Fours: only(4),
    Fives: only(5),
    Sixes: only(6),
    "Three of a Kind": /(.)\1\1/.test(sorted) ? total : 0,
    "Four of a Kind": /(.)\1\1\1/.test(sorted) ? total : 0,
    "Full House": distinct.length === 2 && sorted[0] === sorted[1] && sorted[3] === sorted[4] ? 25 : 0,
    "Small Straight": /1234|2345|3456/.test(distinct) ? 30 : 0,
    "Large Straight": /12345|23456/.test(distinct) ? 40 : 0,
    Chance: total,
    Yahtzee: distinct.length === 1 ? 50 : 0,
  };
}
