import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { LinkList } from "@/app/_ui/link-list";
import { exercisePath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import type { Finding } from "@/lib/core/practice/diagnosis";
import { LESSONS } from "@/lib/core/practice/lessons";
import { lessonId, viewOverview } from "@/lib/practice/exercises";
import styles from "./habits.module.css";

export default async function HabitsPage(): Promise<ReactNode> {
  const { t, duration } = words();
  const { context, viewer } = await visit();
  const { isAnyDue, nextReturnAt, habits, games } = await viewOverview(context, viewer);

  return (
    <Shell title={t("practice.title")} tab="me" back="/" width="wide" path="/practice">
      <div className="columns">
        <div className="stack">
          <section className="paper stack">
            <p>
              {t(isAnyDue ? "practice.waiting" : "practice.nothingDue")}{" "}
              {!isAnyDue &&
                nextReturnAt !== undefined &&
                t("practice.nextReturn", { time: duration(nextReturnAt - context.now()) })}
            </p>
            <a className="primary" href={isAnyDue ? "/practice" : "/"}>
              {isAnyDue ? t("practice.go") : t("profile.start")}
            </a>
          </section>
          <section className="paper stack">
            <h2>{t("practice.yourHabits")}</h2>
            {habits.length > 0 ? (
              <>
                <ul className={styles.habits}>
                  {habits.map((finding) => (
                    <HabitLine key={finding.habit} {...finding} most={habits[0]?.costPerGame ?? 1} />
                  ))}
                </ul>
                <p className="small-print">{t("practice.judgedBy", { games })}</p>
              </>
            ) : (
              <p>{t(games < 2 ? "practice.tooFewGames" : "practice.noHabits")}</p>
            )}
          </section>
        </div>
        <section className="paper stack">
          <h2>{t("rules.tips")}</h2>
          <LinkList
            lines={LESSONS.map(({ tip }, index) => ({
              href: exercisePath(lessonId(index)),
              title: t("practice.tip", { number: index + 1 }),
              detail: t(`rules.${tip}`),
            }))}
          />
        </section>
      </div>
    </Shell>
  );
}

function HabitLine({ habit, costPerGame, trend, most }: Finding & { most: number }): ReactNode {
  const { t, decimal } = words();
  return (
    <li>
      <h3>{t(`practice.habit.${habit}`)}</h3>
      <b>{t("practice.perGame", { points: decimal(costPerGame) })}</b>
      <progress value={costPerGame} max={most} aria-hidden />
      <small>
        {trend !== "unknown" && <strong data-trend={trend}>{t(`practice.trend.${trend}`)}</strong>}{" "}
        {t(`practice.remedy.${habit}`)}
      </small>
    </li>
  );
}
