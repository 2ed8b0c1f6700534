import { openCategories } from "../rules/card";
import type { CategoryId, RuleSet } from "../rules/rule-set";
import { type SeatState, totalOf } from "../rules/state";
import { entriesFor } from "../rules/written";

/** What a seat's last box must bring to pass the best of the others, as they stand. */
export type Need =
  | { readonly is: "leads" | "beaten" }
  | {
      readonly is: "wins" | "ties";
      readonly category: CategoryId;
      readonly points: number;
      readonly isJoker: boolean;
    };

/** By seat, once nobody has more than one box open. A seat that is out needs nothing. */
export function needsOf(rules: RuleSet, seats: readonly SeatState[]): (Need | undefined)[] {
  const stillIn = seats.filter(({ out }) => !out);
  if (stillIn.length < 2 || stillIn.some(({ card }) => openCategories(rules, card).length > 1)) return [];
  return seats.map((seat) => {
    if (seat.out) return undefined;
    const best = Math.max(...stillIn.filter((other) => other !== seat).map((other) => totalOf(rules, other)));
    const [category] = openCategories(rules, seat.card);
    const total = totalOf(rules, seat);
    if (total > best || (!category && total === best)) return { is: "leads" };
    if (!category) return { is: "beaten" };
    const reaching = entriesFor(rules, seat.card, category)
      .map(({ points, bonus }) => ({
        points,
        isJoker: bonus > 0,
        total: totalOf(rules, { ...seat, card: { ...seat.card, [category.id]: points } }) + bonus,
      }))
      .filter((end) => end.total >= best)
      .sort((a, b) => a.total - b.total);
    const end = reaching.find((candidate) => candidate.total > best) ?? reaching[0];
    return end
      ? {
          is: end.total > best ? "wins" : "ties",
          category: category.id,
          points: end.points,
          isJoker: end.isJoker,
        }
      : { is: "beaten" };
  });
}
