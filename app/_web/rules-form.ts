import { z } from "zod";
import { SWITCHES } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, HOUSE, RULES_GROUPS, rulesIdOf } from "@/lib/core/rules/rule-sets";

function setting<Value extends string | number>(values: readonly [Value, ...Value[]]): z.ZodType<Value> {
  return z
    .enum(values.map(String), "bad-choice")
    .optional()
    .transform((sent) => values.find((value) => String(value) === sent) ?? values[0]);
}

/** The fields of `RulesChoice`, to be joined to a form with `and`. The switches count only for house rules. */
export const rulesForm = z
  .object({
    rules: z.enum(RULES_GROUPS, "bad-choice").default(DEFAULT_RULES),
    upperBonus: setting(SWITCHES.upperBonus),
    extraBonus: setting(SWITCHES.extraBonus),
    joker: setting(SWITCHES.joker),
    fiveAlikeHouse: setting(SWITCHES.fiveAlikeHouse),
  })
  .transform(({ rules, ...switches }) => ({ rules: rules === HOUSE ? rulesIdOf(switches) : rules }));
