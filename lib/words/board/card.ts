import { choicesFor, openCategories, upperBonus, upperTotal } from "@/lib/core/rules/card";
import type { RollMove } from "@/lib/core/rules/moves";
import type { CategoryId, RuleSet } from "@/lib/core/rules/rule-set";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { jokerBonus } from "@/lib/core/rules/state";
import type { GameView, SeatView } from "@/lib/game-views/game-view";
import type { Words } from "../words";
import type { BoardView, Box, Offer, Scores, Sitter } from "./view";

/** The card from top to bottom. The bonus follows the upper boxes. */
function rowsOf({ categories, upperBonus }: RuleSet): (CategoryId | "bonus")[] {
  const ids: (CategoryId | "bonus")[] = categories.map(({ id }) => id);
  return upperBonus ? ids.toSpliced(categories.filter(({ face }) => face).length, 0, "bonus") : ids;
}

export function boxesOf({ t, categoryName }: Words, rules: RuleSet): Box[] {
  const { at = 0, points = 0 } = rules.upperBonus ?? {};
  return rowsOf(rules).map((row) => {
    const category = rules.categories.find(({ id }) => id === row);
    if (!category)
      return {
        id: "bonus",
        name: t("card.bonus", { at }),
        short: t("card.bonusShort", { at }),
        meaning: t("card.bonusMeaning", { at, points }),
        at,
        pays: points,
      };
    const { id, scoring, face } = category;
    const [name, short] = [categoryName(id, rules.id), categoryName(id, rules.id, "short")];
    return {
      id,
      name,
      short: short === name ? undefined : short,
      meaning: t(`scoring.${scoring}`, { face: face ?? 0 }),
      ...(face && { face }),
    };
  });
}

export function sitterOf({ plainNameOf }: Words, seat: SeatView): Sitter {
  // A name by itself is isolated by the element that shows it.
  const name = seat.name && seat.twin === 1 ? seat.name : plainNameOf(seat);
  return { name, colour: seat.colour, emoji: seat.emoji, role: seat.role };
}

export function scoresOf(
  game: Pick<GameView, "rules" | "status">,
  seat: Pick<SeatView, "card" | "total" | "turns">,
): Scores {
  const rules = ruleSetOf(game.rules);
  const { card, total } = seat;
  const [rows, bonus] = [rowsOf(rules), upperBonus(rules, card)];
  const isSettled = bonus > 0 || rules.categories.every(({ id, face }) => !face || id in card);
  const latest = game.status === "playing" ? seat.turns.at(-1)?.score.category : undefined;
  return {
    boxes: rows.map((row) => (row !== "bonus" ? (card[row] ?? null) : isSettled ? bonus : null)),
    total,
    upper: rules.upperBonus && !isSettled ? upperTotal(rules, card) : undefined,
    joker: jokerBonus(seat) || undefined,
    latest: latest && rows.indexOf(latest),
  };
}

type Offering = Pick<GameView, "rules" | "hasRealDice" | "needsConfirming"> & {
  readonly me?: Pick<SeatView, "isToMove" | "card"> & { readonly rolls: readonly Pick<RollMove, "dice">[] };
};

export function offersOf({ t, categoryName }: Words, game: Offering): BoardView["offers"] {
  const { me, hasRealDice, needsConfirming } = game;
  if (!me?.isToMove) return {};
  const rules = ruleSetOf(game.rules);
  const [rows, dice] = [rowsOf(rules), me.rolls.at(-1)?.dice];
  const offers: Record<number, Offer> = {};
  for (const { id } of hasRealDice && !dice ? openCategories(rules, me.card) : [])
    offers[rows.indexOf(id)] = [null, t("pad.open", { category: categoryName(id, rules.id) })];
  for (const { category, points } of dice ? choicesFor(rules, me.card, dice).options : []) {
    const label = t("card.offer", { category: categoryName(category, rules.id), points });
    offers[rows.indexOf(category)] = needsConfirming.includes(category)
      ? [points, label, true]
      : [points, label];
  }
  return offers;
}
