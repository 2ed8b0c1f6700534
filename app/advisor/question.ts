import { asId, readRules } from "@/app/_position/read-rules";
import { normalizeKeyword } from "@/lib/base/text";
import { type RuleSet, SWITCH_NAMES } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, groupOf, HOUSE, ruleSetOf, type RulesGroup } from "@/lib/core/rules/rule-sets";
import type { Words } from "@/lib/words/words";
import { entryIdsOf, type Problem, readPosition, type ReadPosition } from "../_position/read-position";
import type { Query } from "../_web/paths";

/** What the names of the opponent's boxes begin with. */
export const THEIRS = "opponent-";

/** The dice in the field with a tapped one added. A tap after five begins the next roll. */
function diceOf({ dice = "", face }: Partial<Record<string, string>>): string {
  if (!face) return dice;
  const faces = normalizeKeyword(dice).replace(/\D/g, "");
  return faces.length < 5 ? faces + face : face;
}

/** The advisor's form, as its address has it. */
export interface Question {
  readonly query: Readonly<Record<string, string>>;
  readonly rules: RuleSet;
  /** The tab. It stays on house rules while their switches equal a named rule set. */
  readonly group: RulesGroup;
  readonly dice: string;
  /** Neither is there while dice are still being tapped in. */
  readonly answered?: ReadPosition;
  readonly errors?: Readonly<Record<string, string>>;
}

export function readQuestion(words: Words, asked: Query): Question {
  const query = Object.fromEntries(Object.entries(asked).map(([name, value]) => [name, String(value)]));
  const typed = { ...query, rules: query.switch ?? query.rules };
  const chosen = readRules(words, typed);
  const rules = "cause" in chosen ? ruleSetOf(DEFAULT_RULES) : chosen;
  const group = asId(typed.rules) === HOUSE ? HOUSE : groupOf(rules.id);
  const dice = diceOf(query);
  const theirs = entryIdsOf(rules).flatMap((id) =>
    normalizeKeyword(query[THEIRS + id]) ? `${id}:${normalizeKeyword(query[THEIRS + id])}` : [],
  );
  const isAsked = "dice" in query && !((query.face ?? query.switch) && dice.length < 5);
  const opponent = theirs.length > 0 ? theirs.join(",") : query.opponent;
  const read = isAsked ? readPosition(words, { ...typed, dice, opponent, boxes: query }) : undefined;
  const answered = read && "position" in read ? read : undefined;
  const errors = read && "problems" in read ? errorsOf(words, read.problems) : undefined;
  return { query, rules, group, dice, answered, errors };
}

/** By the name of the field at fault, or under "" where there is none. */
function errorsOf({ t }: Words, problems: readonly Problem[]): Record<string, string> {
  const errors: Record<string, string> = {};
  for (const { field, category, cause } of problems) {
    const name = category
      ? (field === "opponent" ? THEIRS : "") + category
      : field === "rollsLeft"
        ? field
        : "";
    errors[name] ??=
      field === "filled"
        ? t("advisor.onYourCard", { cause })
        : field === "opponent"
          ? t("advisor.onTheirCard", { cause })
          : SWITCH_NAMES.some((name) => name === field)
            ? `${field}: ${cause}`
            : cause;
  }
  return errors;
}
