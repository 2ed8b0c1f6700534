import { seededBytes } from "@/harness/seeded";
import type { BotLevel } from "@/lib/core/game/keeper";
import { cardTotal, choicesFor } from "@/lib/core/rules/card";
import { type Dice, isDice, type Position, reroll, ROLLS_PER_TURN } from "@/lib/core/rules/dice";
import { startingAt } from "@/lib/core/rules/state";
import { positionsOf, STRATEGIES } from "@/lib/core/strategy/bots";
import type { Coach } from "@/lib/core/strategy/coach";
import type { Scoresheet } from "@/lib/core/strategy/win/chances";

/** Three rolls of five dice for each turn, whatever is held, so that a seed gives a seat the same luck. */
function diceFrom(seed: string, turns: number): Dice[] {
  const count = turns * ROLLS_PER_TURN;
  const bytes = seededBytes(seed)(count * 5 * 4);
  return Array.from({ length: count }, (_, roll) => {
    const dice = [0, 1, 2, 3, 4].map((die) => 1 + (bytes.readUInt32LE((roll * 5 + die) * 4) % 6));
    if (!isDice(dice)) throw new Error("Five faces are dice");
    return dice;
  });
}

/**
 * Plays bots against each other in turn, and gives each seat's share of the win. It uses their strategies and
 * the rules' scoring, and leaves out the log and the provable dice, which would be most of the cost.
 */
export function match(
  coach: Coach,
  levels: readonly BotLevel[],
  seed: string,
  beforeTurn?: (standings: readonly Scoresheet[], seat: number, turn: number) => void,
): number[] {
  const { rules } = coach.model;
  const turns = rules.categories.length * levels.length;
  const drawn = diceFrom(seed, turns);
  const standings = levels.map((): Scoresheet => ({ card: {} }));
  for (let turn = 0; turn < turns; turn++) {
    const seat = turn % levels.length;
    const [level, [own, ...rivals]] = [levels[seat], startingAt(standings, seat)];
    if (!level || !own) throw new Error(`There is no seat ${seat}`);
    beforeTurn?.(standings, seat, turn);
    const choose = STRATEGIES[level](coach, own, () => rivals);
    let dice: Dice | undefined;
    let held: Position[] = [];
    for (const [roll, faces] of drawn.slice(turn * ROLLS_PER_TURN, (turn + 1) * ROLLS_PER_TURN).entries()) {
      dice = reroll(dice, held, faces);
      const choice = choose(dice, ROLLS_PER_TURN - 1 - roll);
      if ("keep" in choice) {
        held = positionsOf(choice.keep, dice);
        continue;
      }
      const { options, joker } = choicesFor(rules, own.card, dice);
      const score = options.find(({ category }) => category === choice.category);
      if (!score) throw new Error(`A bot chose ${choice.category}, which is not allowed`);
      standings[seat] = {
        card: { ...own.card, [score.category]: score.points },
        jokerBonus: (own.jokerBonus ?? 0) + (joker?.bonus ?? 0),
      };
      break;
    }
  }
  const totals = standings.map(({ card, jokerBonus = 0 }) => cardTotal(rules, card) + jokerBonus);
  const winners = totals.filter((total) => total === Math.max(...totals));
  return totals.map((total) => (total === winners[0] ? 1 / winners.length : 0));
}
