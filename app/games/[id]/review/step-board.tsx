import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { ReviewedRoll } from "@/lib/core/strategy/win/timeline";
import type { GameReview } from "@/lib/game-views/review";
import { WholeCard } from "../_card/whole-card";
import styles from "./review.module.css";
import { StepFacts, stepPath } from "./step";

/** One roll on the board as its player saw it. The links come first, so that they stay under the thumb. */
export function StepBoard({
  review,
  steps,
  step,
}: {
  review: GameReview;
  steps: readonly ReviewedRoll[];
  step: ReviewedRoll;
}): ReactNode {
  const { t } = words();
  const { game } = review;
  const index = steps.indexOf(step);
  const board = review.boardAt(step);
  const links = [
    { label: t("review.previous"), to: steps[index - 1] },
    { label: t("review.next"), to: steps[index + 1] },
  ];
  const title = t("review.stepTitle", { number: index + 1, count: steps.length });
  return (
    <Shell title={title} tab="none" back={`${gamePath(game.id)}/review`}>
      <div className={styles.stepper}>
        {links.map(({ label, to }) =>
          to ? (
            <a key={label} className="button" href={stepPath(game, to)}>
              {label}
            </a>
          ) : (
            <span key={label} />
          ),
        )}
      </div>
      <div className="paper">
        <StepFacts game={game} step={step} />
      </div>
      <WholeCard game={board} marked={step.seat} />
      <p>
        <a className="button" href={`${gamePath(game.id)}/review`}>
          {t("review.back")}
        </a>
      </p>
    </Shell>
  );
}
