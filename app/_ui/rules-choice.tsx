import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { type RuleSetId, SWITCH_NAMES, type Switches, SWITCHES } from "@/lib/core/rules/rule-set";
import {
  DEFAULT_RULES,
  DEFAULT_SWITCHES,
  groupOf,
  RULES_GROUPS,
  ruleSetOf,
} from "@/lib/core/rules/rule-sets";
import { type Pace, PACES } from "@/lib/core/rules/state";
import { OneOf, type Option } from "./choices";

export function RulesChoice({
  chosen = DEFAULT_RULES,
  isSheet,
}: {
  chosen?: RuleSetId;
  isSheet?: boolean;
}): ReactNode {
  const { t, rulesName } = words();
  const options = RULES_GROUPS.map((id) => ({
    value: id,
    label: rulesName(id),
    hint: t(`ruleSet.${id}.line`),
  }));
  return (
    <OneOf
      name="rules"
      label={t("newGame.rules")}
      look="cards"
      options={options}
      chosen={groupOf(chosen)}
      isSheet={isSheet}
    >
      <HouseSwitches chosen={chosen} />
    </OneOf>
  );
}

/** They begin as the chosen rules have them. Among the rule sets, CSS shows them only while house rules are ticked. */
export function HouseSwitches({ chosen }: { chosen: RuleSetId }): ReactNode {
  const { t } = words();
  const { switches = DEFAULT_SWITCHES } = ruleSetOf(chosen);
  const points = (values: readonly number[]): Option[] =>
    values.map((value) => ({ value: String(value), label: value > 0 ? `+${value}` : t("house.noBonus") }));
  const options: Record<keyof Switches, Option[]> = {
    upperBonus: points(SWITCHES.upperBonus),
    extraBonus: points(SWITCHES.extraBonus),
    joker: SWITCHES.joker.map((value) => ({
      value,
      label: t(`house.jokers.${value}.name`),
      hint: t(`house.jokers.${value}.line`),
    })),
    fiveAlikeHouse: SWITCHES.fiveAlikeHouse.map((value) => ({
      value: String(value),
      label: t(value > 0 ? "house.yes" : "house.no"),
    })),
  };
  return (
    <div className="house-switches">
      {SWITCH_NAMES.map((name) => (
        <OneOf
          key={name}
          name={name}
          label={t(`house.switch.${name}`)}
          look={name === "joker" ? "rows" : "chips"}
          options={options[name]}
          chosen={String(switches[name])}
        />
      ))}
    </div>
  );
}

export function deadlineOptions(): Option[] {
  return DEADLINE_DAYS.map((days) => ({ value: String(days), label: words().t("newGame.days", { days }) }));
}

export function DeadlineChoice({ chosen }: { chosen: number | null }): ReactNode {
  const { t } = words();
  return (
    <OneOf
      name="deadline"
      label={t("newGame.deadline")}
      hint={t("newGame.deadlineHint")}
      look="chips"
      options={[{ value: "", label: t("newGame.noLimit") }, ...deadlineOptions()]}
      chosen={String(chosen ?? "")}
    />
  );
}

export function PaceChoice({ chosen, isSheet }: { chosen: Pace; isSheet?: boolean }): ReactNode {
  const { t } = words();
  const options = PACES.map((pace) => ({
    value: pace,
    label: t(`pace.${pace}.name`),
    hint: t(`pace.${pace}.line`),
  }));
  return (
    <OneOf
      name="pace"
      label={t("newGame.pace")}
      look="cards"
      options={options}
      chosen={chosen}
      isSheet={isSheet}
    />
  );
}
