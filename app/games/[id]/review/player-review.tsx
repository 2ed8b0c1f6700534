import type { ReactNode } from "react";
import { DiceRow } from "@/app/_ui/die";
import { ChoiceText } from "@/app/_ui/moves";
import { Named } from "@/app/_ui/named";
import { strong } from "@/app/_ui/tags";
import { TryLink } from "@/app/_ui/try-link";
import { words } from "@/app/_web/visit";
import { sum } from "@/lib/core/rules/dice";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { isFullCard } from "@/lib/core/rules/state";
import { type Decision, isMistake } from "@/lib/core/strategy/review";
import type { ReviewedRoll } from "@/lib/core/strategy/win/timeline";
import type { ReviewedSeat } from "@/lib/game-views/review";
import type { GameView } from "@/lib/game-views/game-view";
import styles from "./review.module.css";

export function PlayerReview({
  game,
  seat,
  review,
  steps,
}: ReviewedSeat & { game: GameView; steps: readonly ReviewedRoll[] }): ReactNode {
  const { t, nameOf, decimal, signed, percent } = words();
  const rules = ruleSetOf(game.rules);
  const { decisions, turns } = review;
  const isGamble = ({ round, rollsLeft }: Decision): boolean =>
    steps.some(
      (step) =>
        step.seat === seat.number &&
        step.round === round &&
        step.rollsLeft === rollsLeft &&
        step.played?.isGamble,
    );
  const costly = decisions.filter(isMistake).sort((a, b) => b.cost - a.cost);
  const gambles = costly.filter(isGamble);
  const mistakes = costly.filter((decision) => !isGamble(decision));
  const isFull = isFullCard(rules, seat);
  // Luck takes up the rounding, so that the figures add up as printed.
  const [average = 0, cost = 0, end = 0] = [
    review.average,
    review.cost,
    turns.at(-1)?.expected ?? review.average,
  ].map((figure) => Number(figure.toFixed(1)));

  return (
    <section className="paper stack">
      <h2>
        <Named text={nameOf(seat)} players={[seat]} />
      </h2>
      <table className={styles.sum}>
        <tbody>
          <tr>
            <th scope="row">{t("review.average")}</th>
            <td>{decimal(average)}</td>
          </tr>
          <tr>
            <th scope="row">{t("review.luck")}</th>
            <td>{signed(end - average + cost)}</td>
          </tr>
          <tr>
            <th scope="row">{t("review.givenUp")}</th>
            <td>{signed(-cost)}</td>
          </tr>
          <tr>
            <th scope="row">{isFull ? t("review.final") : t("review.stopped", { rounds: turns.length })}</th>
            <td>{isFull ? seat.total : decimal(end)}</td>
          </tr>
        </tbody>
      </table>
      {review.missed >= 0.05 && <p>{t("review.missed", { points: decimal(review.missed) })}</p>}
      {decisions.length > 0 && (
        <p>
          {t.rich("review.bestMoves", {
            strong,
            share: percent(1 - costly.length / decisions.length),
            best: decisions.length - costly.length,
            count: decisions.length,
          })}
        </p>
      )}
      {gambles.length > 0 && (
        <p>
          {t("review.gambles", {
            count: gambles.length,
            points: decimal(sum(gambles.map((gamble) => gamble.cost))),
          })}
        </p>
      )}
      {mistakes.length > 0 && (
        <>
          <h3>{t("review.costliest")}</h3>
          <ol className={styles.mistakes}>
            {mistakes.slice(0, 3).map(({ round, dice, rollsLeft, chosen, best, cost }) => (
              <li key={`${round}.${rollsLeft}`}>
                <p>
                  <DiceRow dice={dice} /> <b>{signed(-cost)}</b>
                </p>
                <small>{t("review.when", { round: round + 1, left: rollsLeft })}</small>
                <dl>
                  <div>
                    <dt>{t("review.played")}</dt>
                    <dd>
                      <ChoiceText rules={game.rules} choice={chosen} />
                    </dd>
                  </div>
                  <div>
                    <dt>{t("review.better")}</dt>
                    <dd>
                      <ChoiceText rules={game.rules} choice={best} />
                    </dd>
                  </div>
                </dl>
                {seat.isYou && <TryLink gameId={game.id} mistake={{ round, rollsLeft, cost }} />}
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
