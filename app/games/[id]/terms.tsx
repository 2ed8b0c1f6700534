import type { ReactNode } from "react";
import { Folded } from "@/app/_ui/form";
import { code } from "@/app/_ui/tags";
import { gamePath, rulesPath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { DEFAULT_RULES, isNamed } from "@/lib/core/rules/rule-sets";
import type { Terms } from "@/lib/game-views/terms";
import type { GameView } from "@/lib/game-views/game-view";
import { wordRulesSummary, wordWhatIsSpecial } from "@/lib/words/rules";

/** What sets a game apart from the usual one, in a line that may be empty. */
export function wordTerms({ label, rules, hasPace, pace, deadlineDays, hints, isRated }: Terms): string {
  const { t, rulesName } = words();
  return [
    rules !== DEFAULT_RULES &&
      (isNamed(rules) ? t("terms.rules", { rules: rulesName(rules) }) : rulesName(rules)),
    label && t(`terms.${label}`),
    hasPace && pace === "own-pace" && t("terms.ownPace"),
    hasPace && deadlineDays && t("terms.deadline", { days: deadlineDays }),
    hints && t("terms.hintsOn"),
    isRated && t("terms.rated"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The same for someone who is invited, and may not know these rules. */
export function wordInvitationTerms(terms: Terms): string {
  return `${wordWhatIsSpecial(words(), terms.rules)} ${wordTerms({ ...terms, rules: DEFAULT_RULES })}`.trim();
}

/** The small print of a game that is not being played: its rules, and how its dice are sealed. */
export function RulesAndDice({ game, children }: { game: GameView; children?: ReactNode }): ReactNode {
  const { t, rulesName } = words();
  const { id, rules, commitment, status } = game;
  return (
    <Folded summary={t("board.rulesAndDice")} fields={["phrase"]} isSheet>
      <p>
        <strong>{rulesName(rules)}</strong> {wordRulesSummary(words(), rules)}{" "}
        <a href={rulesPath(rules)}>{t("rules.title")}</a>
      </p>
      {status === "finished" && wordTerms(game) && <p>{wordTerms(game)}</p>}
      {children}
      {commitment && (
        <>
          <p className="small-print">{t.rich("terms.sealed", { commitment, code })}</p>
          <a className="button" href={`${gamePath(id)}/verify`}>
            {status === "finished" ? t("standings.verify") : t("terms.checking")}
          </a>
        </>
      )}
    </Folded>
  );
}
