import type { ReactNode } from "react";
import { DiceRow } from "@/app/_ui/die";
import { ChoiceText } from "@/app/_ui/moves";
import { Named } from "@/app/_ui/named";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { isSameChoice } from "@/lib/core/strategy/coach";
import type { ReviewedRoll } from "@/lib/core/strategy/win/timeline";
import type { GameView } from "@/lib/game-views/game-view";
import { wordChance } from "@/lib/words/chance";
import styles from "./review.module.css";

export function stepPath(game: GameView, { at }: ReviewedRoll): string {
  return withQuery(`${gamePath(game.id)}/review`, { move: String(at) });
}

/** A roll, the move that followed it and the best one, each with the chance of winning that it left. */
export function StepFacts({ game, step }: { game: GameView; step: ReviewedRoll }): ReactNode {
  const { t, nameOf } = words();
  const { win, played } = step;
  const roller = game.seats[step.seat];
  const isContest = game.seats.length > 1;
  const chance = (share: number): string => wordChance(words(), share, win.exact);
  const moves = [
    played && { label: t("review.played"), ...played },
    !(played && isSameChoice(played.choice, win.best)) && {
      label: isContest ? t("review.bestForWin") : t("move.best"),
      choice: win.best,
      chance: win.chance,
    },
  ].filter((move) => !!move);
  return (
    <div className={styles.step}>
      <small>
        <b>{roller && <Named text={nameOf(roller)} players={[roller]} />}</b> ·{" "}
        {t("review.when", { round: step.round + 1, left: step.rollsLeft })}
      </small>
      <DiceRow dice={step.dice} />
      {isContest && <p>{t("review.rolled", { before: chance(step.before), after: chance(win.chance) })}</p>}
      <dl>
        {moves.map((move) => (
          <div key={move.label}>
            <dt>{move.label}</dt>
            <dd>
              <ChoiceText rules={game.rules} choice={move.choice} />
            </dd>
            {isContest && <dd>{chance(move.chance)}</dd>}
          </div>
        ))}
      </dl>
    </div>
  );
}
