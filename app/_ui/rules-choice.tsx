import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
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
  const options = RULE_SET_IDS.map((id) => ({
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
      chosen={chosen}
      isSheet={isSheet}
    />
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
