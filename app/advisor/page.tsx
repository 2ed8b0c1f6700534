import type { ReactNode } from "react";
import { OneOf } from "@/app/_ui/choices";
import { Folded } from "@/app/_ui/form";
import { HouseSwitches } from "@/app/_ui/rules-choice";
import { FACES } from "@/lib/core/rules/dice";
import { SWITCH_NAMES } from "@/lib/core/rules/rule-set";
import { HOUSE, NAMED_RULES, RULES_GROUPS, ruleSetOf } from "@/lib/core/rules/rule-sets";
import { usualTable } from "@/lib/play/one-device";
import { wordWhatIsSpecial } from "@/lib/words/rules";
import { Shell } from "../_frame/shell";
import { entryIdsOf } from "../_position/read-position";
import { DiceEntry } from "../_ui/dice-entry";
import { StatedForm } from "../_ui/form";
import type { PageProps } from "../_web/paths";
import { visit, words } from "../_web/visit";
import styles from "./advisor.module.css";
import { Answer } from "./answer";
import { AdvisorCard } from "./card";
import { cardOf } from "./card-of";
import { readQuestion, THEIRS } from "./question";

export default async function AdvisorPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t, rulesName } = words();
  const asked = await searchParams;
  const { context, viewer } = await visit();
  // A link that asks something means the same to everybody.
  const usual = Object.keys(asked).length === 0 && { rules: (await usualTable(context, viewer)).rules };
  const { query, rules, group, dice, answered, errors } = readQuestion(words(), usual || asked);
  const elsewhere = new Set(
    NAMED_RULES.map(ruleSetOf)
      .flatMap(entryIdsOf)
      .filter((id) => !entryIdsOf(rules).includes(id))
      .flatMap((id) => [id, THEIRS + id]),
  );

  return (
    <Shell title={t("advisor.title")} tab="me" back="/me">
      <p className="muted">{t("advisor.lead")}</p>
      <StatedForm action="/advisor#advice" state={{ values: query, errors }}>
        {/* Enter presses the form's first button, which without this would change the rules. */}
        <input type="submit" hidden />
        <input type="hidden" name="rules" value={group} />
        {/* What was typed under other rules is there again on the way back. */}
        {[...elsewhere].map(
          (name) => query[name] && <input key={name} type="hidden" name={name} value={query[name]} />,
        )}
        <div className="switch" role="group" aria-label={t("common.ruleSet")}>
          {RULES_GROUPS.map((id) => (
            <button key={id} name="switch" value={id} aria-current={id === group || undefined}>
              {" "}
              {rulesName(id)}{" "}
            </button>
          ))}{" "}
        </div>
        {group === HOUSE && (
          <Folded
            summary={wordWhatIsSpecial(words(), rules.id) || t("house.choose")}
            fields={SWITCH_NAMES}
            isOpen={query.switch === HOUSE}
            isSheet
          >
            <HouseSwitches chosen={rules.id} />
          </Folded>
        )}
        <div className={`paper ${styles.dice}`}>
          <DiceEntry
            typed={dice}
            label={t("advisor.dice")}
            faceLabels={FACES.map((face) => t("pad.face", { face }))}
          />
          <OneOf
            name="rollsLeft"
            label={t("advisor.rollsLeft")}
            look="chips"
            options={["2", "1", "0"].map((value) => ({ value, label: value }))}
            chosen="2"
          />
          {answered && <button className="button">{t("advisor.again")}</button>}
        </div>
        {answered && <Answer {...answered} />}
        <h2>{t("advisor.card")}</h2>
        <small>{t("advisor.cardHint")}</small>
        <AdvisorCard {...cardOf(rules, query, answered)} />
        <button className={answered ? "primary" : "primary pinned"}>{t("advisor.submit")}</button>
      </StatedForm>
    </Shell>
  );
}
