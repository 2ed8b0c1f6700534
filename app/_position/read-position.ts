import { normalizeKeyword } from "@/lib/base/text";
import { bonusPerJoker, payoutsOf } from "@/lib/core/rules/card";
import { type Dice, isDice } from "@/lib/core/rules/dice";
import type { Card, Category, RuleSet, RuleSetId } from "@/lib/core/rules/rule-set";
import type { Situation } from "@/lib/core/strategy/advice";
import type { Scoresheet } from "@/lib/core/strategy/win/chances";
import type { Words } from "@/lib/words/words";
import { asId, readRules, type TypedRules } from "./read-rules";

/** Joker bonuses earned so far are given like a box of this name. */
export const JOKER_BONUS = "joker-bonus";

export interface TypedPosition extends TypedRules {
  readonly dice?: string;
  readonly rollsLeft?: string;
  /** Such as "ones:3,yahtzee:50". */
  readonly filled?: string;
  /** The opponent's card, written like `filled`. It may be empty or full. */
  readonly opponent?: string;
  /** Points by category id, as a form has them. Empty ones are open, and other names are ignored. */
  readonly boxes?: Readonly<Record<string, string | undefined>>;
}

export interface Problem {
  readonly field: keyof TypedRules | "dice" | "rollsLeft" | "filled" | "opponent";
  /** The box at fault, where there is one. */
  readonly category?: string;
  readonly cause: string;
}

export interface ReadPosition {
  readonly rules: RuleSet;
  readonly position: Situation;
  readonly own: Scoresheet;
  /** The opponent, if one was given. */
  readonly rivals: readonly Scoresheet[];
}

/** On paper, a box that is given up is struck out. */
export function readPoints(typed: string): string {
  return normalizeKeyword(typed).replace(/^(\p{Pd}+|[x×✗✕х/−])$/u, "0");
}

/** All that a card can be given points for. */
export function entryIdsOf(rules: RuleSet): string[] {
  return [...rules.categories.map(({ id }) => id), ...(bonusPerJoker(rules) > 0 ? [JOKER_BONUS] : [])];
}

/** A position as people type one, or all that is wrong with it. */
export function readPosition(words: Words, typed: TypedPosition): ReadPosition | { problems: Problem[] } {
  const { t } = words;
  const rules = readRules(words, typed);
  if ("cause" in rules) return { problems: [rules] };
  const problems: Problem[] = [];
  const dice = readTypedDice(words, typed.dice);
  if (typeof dice === "string") problems.push({ field: "dice", cause: dice });
  const rollsLeft = normalizeKeyword(typed.rollsLeft);
  if (!/^[012]$/.test(rollsLeft)) problems.push({ field: "rollsLeft", cause: t("position.rollsLeft") });
  const own = readCard(words, rules, "filled", typed, problems);
  const { card } = own;
  if (Object.keys(card).length === rules.categories.length)
    problems.push({ field: "filled", cause: t("position.full") });
  const rivals =
    typed.opponent === undefined
      ? []
      : [readCard(words, rules, "opponent", { filled: typed.opponent }, problems)];
  return problems.length > 0 || typeof dice === "string"
    ? { problems }
    : { rules, position: { card, dice, rollsLeft: Number(rollsLeft) }, own, rivals };
}

export function readTypedDice({ t }: Words, typed: string | undefined): Dice | string {
  const text = normalizeKeyword(typed);
  // Japanese keyboards give "ー" for a hyphen, and an enclosing mark makes a digit a keycap.
  const faces = Array.from(text.replace(/[\s\p{P}\p{S}\p{Me}ー]/gu, ""));
  // "2×6 2×3 1" has five digits, but they are not its faces.
  const times = text.match(/[×*]/g) ?? [];
  const stray = faces.find((face) => !/[1-6]/.test(face)) ?? (times.length < 4 ? times[0] : undefined);
  if (stray) return t("position.face", { typed: stray });
  const dice = faces.map(Number);
  return isDice(dice) ? dice : t("position.count", { count: dice.length });
}

function readCard(
  words: Words,
  rules: RuleSet,
  field: "filled" | "opponent",
  { filled, boxes = {} }: Pick<TypedPosition, "filled" | "boxes">,
  problems: Problem[],
): Scoresheet {
  const { t, gameName, categoryName } = words;
  const entries = [
    ...normalizeKeyword(filled)
      .split(/[,;、،؛]/)
      .filter((entry) => entry.trim())
      .map((entry) => entry.split(/[:=]/)),
    ...entryIdsOf(rules).flatMap((id) =>
      normalizeKeyword(boxes[id]) ? [[id, normalizeKeyword(boxes[id])]] : [],
    ),
  ];
  const card: Partial<Record<keyof Card, number>> = {};
  const bonuses: string[] = [];
  for (const [name = "", ...rest] of entries.slice(0, 40)) {
    const category = rules.categories.find(({ id }) => id === asId(name));
    const points = readPoints(rest.join(":"));
    if (bonusPerJoker(rules) > 0 && asId(name) === JOKER_BONUS) {
      bonuses.push(points);
      continue;
    }
    if (!category) {
      problems.push({
        field,
        cause: t("position.category", { rules: gameName(rules.id), typed: name.trim().slice(0, 30) }),
      });
      continue;
    }
    const cause =
      card[category.id] === undefined
        ? boxProblem(words, rules.id, category, points)
        : t("position.twice", { category: categoryName(category.id, rules.id) });
    if (cause) problems.push({ field, category: category.id, cause });
    else card[category.id] = Number(points);
  }
  const [bonus] = bonuses;
  if (bonus === undefined) return { card };
  const cause =
    bonuses.length > 1
      ? t("position.twice", { category: t("card.joker") })
      : bonusProblem(words, rules, card, bonus);
  if (cause) problems.push({ field, category: JOKER_BONUS, cause });
  return { card, jokerBonus: Number(bonus) };
}

/** Each bonus came with a box that was filled after the one for five alike. */
function bonusProblem(
  { t, eitherOf, categoryName }: Words,
  rules: RuleSet,
  card: Card,
  typed: string,
): string | undefined {
  const each = rules.joker?.(card, [1, 1, 1, 1, 1])?.bonus ?? 0;
  const possible = each ? Object.keys(card).map((_, count) => String(count * each)) : ["0"];
  if (possible.includes(typed)) return undefined;
  return each
    ? t("position.impossible", {
        category: t("card.joker"),
        typed: typed.slice(0, 10),
        possible: eitherOf(possible),
      })
    : t("position.noJoker", { category: categoryName(rules.fiveAlike, rules.id) });
}

export function boxProblem(
  { t, categoryName, eitherOf }: Words,
  rules: RuleSetId,
  category: Category,
  points: string,
): string | undefined {
  const payouts = payoutsOf(category);
  if (/^\d+$/.test(points) && payouts.includes(Number(points))) return undefined;

  const paying = payouts.filter(Boolean);
  const [least = 0, most = 0] = [paying[0], paying.at(-1)];
  const isRange = paying.length > 6 && most - least === paying.length - 1;
  const possible = [
    ...(payouts[0] === 0 ? [0] : []),
    ...(isRange ? [t("common.range", { least, most })] : paying),
  ];
  const values = {
    category: categoryName(category.id, rules),
    typed: points.slice(0, 10),
    possible: eitherOf(possible.map(String)),
  };
  return points ? t("position.impossible", values) : t("position.empty", values);
}
