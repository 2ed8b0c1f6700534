import type { ReactNode } from "react";
import { LineChart } from "@/app/_ui/charts/line-chart";
import { words } from "@/app/_web/visit";
import { type Timeline, swingsOf } from "@/lib/core/strategy/win/timeline";
import type { GameReview } from "@/lib/game-views/review";
import styles from "./review.module.css";
import { StepFacts, stepPath } from "./step";

/** Who was winning when, and what changed that most. */
export function Swings({
  review: { game, seats },
  story: { rounds, steps },
}: {
  review: GameReview;
  story: Timeline;
}): ReactNode {
  const { t, nameOf } = words();
  const { roll, choice } = swingsOf(steps);
  const swings = [
    { heading: t("review.swingRoll"), step: roll },
    { heading: t("review.swingChoice"), step: choice },
  ];
  return (
    <>
      <h2>{t("review.winHeading")}</h2>
      <LineChart
        title={t("review.winChart")}
        step={t("review.step")}
        first={0}
        range={[0, 100]}
        series={seats.map(({ seat }) => ({
          name: nameOf(seat),
          colour: seat.colour,
          values: rounds.map(({ chances }) => 100 * (chances[seat.number] ?? 0)),
        }))}
      />
      <small>{t("review.estimates")}</small>
      <ul className={styles.mistakes}>
        {swings.map(
          ({ heading, step }) =>
            step && (
              <li key={heading}>
                <h3>{heading}</h3>
                <StepFacts game={game} step={step} />
                <a className="quiet" href={stepPath(game, step)}>
                  {t("review.onBoard")}
                </a>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
