import { plain } from "@/lib/base/text";
import { payoutsOf } from "@/lib/core/rules/card";
import { type Dice, isDice } from "@/lib/core/rules/dice";
import type { Card, Category, RuleSet } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, RULE_SET_IDS, RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { Position } from "@/lib/core/strategy/advice";
import type { Words } from "@/lib/words/words";

export interface TypedPosition {
  readonly rules?: string;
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
  readonly field: "rules" | "dice" | "rollsLeft" | "filled" | "opponent";
  /** The box at fault, where there is one. */
  readonly category?: string;
  readonly cause: string;
}

/** "Full House" and "full_house" are "full-house". */
function asId(typed: string | undefined): string {
  return plain(typed).replace(/[\s_]+/g, "-");
}

/** On paper, a box that is given up is struck out. */
export function readPoints(typed: string): string {
  return plain(typed).replace(/^(\p{Pd}+|[x×✗✕х/−])$/u, "0");
}

export function readRules(typed: string | undefined): RuleSet | undefined {
  return Object.values(RULE_SETS).find(({ id }) => id === (asId(typed) || DEFAULT_RULES));
}

/** A position as people type one, or all that is wrong with it. */
export function readPosition(
  words: Words,
  typed: TypedPosition,
): { rules: RuleSet; position: Position; opponent?: Card } | { problems: Problem[] } {
  const { t } = words;
  const rules = readRules(typed.rules);
  if (!rules)
    return { problems: [{ field: "rules", cause: t("position.rules", { ids: RULE_SET_IDS.join(", ") }) }] };
  const problems: Problem[] = [];
  const dice = readTypedDice(words, typed.dice);
  if (typeof dice === "string") problems.push({ field: "dice", cause: dice });
  const rollsLeft = plain(typed.rollsLeft);
  if (!/^[012]$/.test(rollsLeft)) problems.push({ field: "rollsLeft", cause: t("position.rollsLeft") });
  const card = readCard(words, rules, "filled", typed, problems);
  if (Object.keys(card).length === rules.categories.length)
    problems.push({ field: "filled", cause: t("position.full") });
  const opponent =
    typed.opponent === undefined
      ? undefined
      : readCard(words, rules, "opponent", { filled: typed.opponent }, problems);
  return problems.length > 0 || typeof dice === "string"
    ? { problems }
    : { rules, position: { card, dice, rollsLeft: Number(rollsLeft) }, opponent };
}

export function readTypedDice({ t }: Words, typed: string | undefined): Dice | string {
  const faces = Array.from(plain(typed).replace(/[\s,;.、،؛/[\]()+\p{Pd}]/gu, ""));
  const stray = faces.find((face) => !/[1-6]/.test(face));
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
): Card {
  const { t, rulesName, categoryName } = words;
  const entries = [
    ...plain(filled)
      .split(/[,;、،؛]/)
      .filter((entry) => entry.trim())
      .map((entry) => entry.split(/[:=]/)),
    ...rules.categories.flatMap(({ id }) => (plain(boxes[id]) ? [[id, plain(boxes[id])]] : [])),
  ];
  const card: Partial<Record<keyof Card, number>> = {};
  for (const [name = "", ...rest] of entries.slice(0, 40)) {
    const category = rules.categories.find(({ id }) => id === asId(name));
    const points = readPoints(rest.join(":"));
    if (!category) {
      problems.push({
        field,
        cause: t("position.category", { rules: rulesName(rules.id), typed: name.trim().slice(0, 30) }),
      });
      continue;
    }
    const cause =
      card[category.id] === undefined
        ? boxProblem(words, category, points)
        : t("position.twice", { category: categoryName(category.id) });
    if (cause) problems.push({ field, category: category.id, cause });
    else card[category.id] = Number(points);
  }
  return card;
}

export function boxProblem(
  { t, categoryName, eitherOf }: Words,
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
    category: categoryName(category.id),
    typed: points.slice(0, 10),
    possible: eitherOf(possible.map(String)),
  };
  return points ? t("position.impossible", values) : t("position.empty", values);
}
