import type { ReactNode } from "react";
import { ChoiceText } from "@/app/_ui/moves";
import { publicContext, words } from "@/app/_web/visit";
import { MINUTE } from "@/lib/base/time";
import type { Explanation } from "@/lib/core/practice/explanation";
import type { Judgement } from "@/lib/core/practice/judge";
import { type Choice, isSameChoice } from "@/lib/core/strategy/coach";
import type { ExerciseView } from "@/lib/practice/exercises";
import { wordExplanation } from "@/lib/words/practice";
import styles from "./exercise.module.css";

/** Whether the answer was right, and why, beside the best move or the one that was made in the game. */
export function Verdict({ exercise, judged }: { exercise: ExerciseView; judged: Judgement }): ReactNode {
  const { t, decimal } = words();
  const {
    position: { rules },
    own,
    lesson,
  } = exercise;
  const { isRight, cost, played, best, bonusLost } = judged;
  const line = (label: string, choice: Choice, why?: Explanation): ReactNode => (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>
          <ChoiceText rules={rules} choice={choice} points={why?.kind === "score" ? why.points : undefined} />
        </b>{" "}
        <span>{wordExplanation(words(), rules, why, isRight || choice === best)}</span>
      </dd>
    </div>
  );

  return (
    <div className={styles.verdict} role="status">
      <h2 data-right={isRight || undefined}>
        {isRight
          ? t(isSameChoice(played, best) ? "practice.right" : "practice.asGood")
          : t("practice.wrong", { points: decimal(cost) })}
      </h2>
      <dl>
        {line(t("daily.you"), played, judged.whyPlayed)}
        {isRight
          ? own && line(t("practice.inTheGame"), own.played)
          : line(t("move.best"), best, judged.whyBest)}
      </dl>
      {bonusLost !== undefined && <p>{t("practice.why.bonus", { points: Math.round(bonusLost) })}</p>}
      <p className="muted">{lesson ? t(`rules.${lesson.tip}`) : wordReturn(own?.dueAt)}</p>
    </div>
  );
}

function wordReturn(dueAt: number | null | undefined): string | undefined {
  const { t, duration } = words();
  if (dueAt === null) return t("practice.learnt");
  // Rounded, so that ten minutes are not told as nine.
  const left = (dueAt ?? 0) - publicContext().now();
  return left > 0 ? t("practice.comesBack", { time: duration(left + MINUTE / 2) }) : undefined;
}
