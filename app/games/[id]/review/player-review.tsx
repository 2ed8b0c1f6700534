import type { ReactNode } from "react";
import { DiceRow } from "@/app/_ui/die";
import { ChoiceText } from "@/app/_ui/moves";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { isFullCard } from "@/lib/core/rules/state";
import type { ReviewedSeat } from "@/lib/play/coaching";
import type { GameView } from "@/lib/play/view";
import { isMistake } from "@/lib/core/strategy/review";
import { decimal, percent, plural, signed } from "@/lib/words/format";
import styles from "./review.module.css";

export function PlayerReview({ game, seat, review }: ReviewedSeat & { game: GameView }): ReactNode {
  const rules = RULE_SETS[game.rules];
  const { decisions, turns } = review;
  const mistakes = decisions.filter(isMistake).sort((a, b) => b.cost - a.cost);
  const isFull = isFullCard(rules, seat);
  // Luck takes up the rounding, so that the figures add up as printed.
  const [average = 0, cost = 0, end = 0] = [
    review.average,
    review.cost,
    turns.at(-1)?.expected ?? review.average,
  ].map((figure) => Number(figure.toFixed(1)));

  return (
    <section className="paper stack">
      <h2>{seat.name}</h2>
      <table className={styles.sum}>
        <tbody>
          <tr>
            <th scope="row">Perfect-play average</th>
            <td>{decimal(average)}</td>
          </tr>
          <tr>
            <th scope="row">Luck</th>
            <td>{signed(end - average + cost)}</td>
          </tr>
          <tr>
            <th scope="row">Given up by choices</th>
            <td>{signed(-cost)}</td>
          </tr>
          <tr>
            <th scope="row">
              {isFull
                ? "Final score"
                : `Expected score when play stopped, after ${plural(turns.length, "round")}`}
            </th>
            <td>{isFull ? seat.total : decimal(end)}</td>
          </tr>
        </tbody>
      </table>
      {review.missed >= 0.05 && (
        <p>Missed deadlines account for {decimal(review.missed)} of the points given up.</p>
      )}
      {decisions.length > 0 && (
        <p>
          <strong>{percent(1 - mistakes.length / decisions.length)} best moves</strong>:{" "}
          {decisions.length - mistakes.length} of {plural(decisions.length, "choice")}.
        </p>
      )}
      {mistakes.length > 0 && (
        <>
          <h3>Costliest choices</h3>
          <ol className={styles.mistakes}>
            {mistakes.slice(0, 3).map(({ round, dice, rollsLeft, chosen, best, cost }) => (
              <li key={`${round}.${rollsLeft}`}>
                <p>
                  <DiceRow dice={dice} /> <b>{signed(-cost)}</b>
                </p>
                <small>
                  Round {round + 1}, {plural(rollsLeft, "roll")} left
                </small>
                <dl>
                  <div>
                    <dt>Played</dt>
                    <dd>
                      <ChoiceText rules={rules} choice={chosen} />
                    </dd>
                  </div>
                  <div>
                    <dt>Better</dt>
                    <dd>
                      <ChoiceText rules={rules} choice={best} />
                    </dd>
                  </div>
                </dl>
              </li>
            ))}
          </ol>
        </>
      )}
    </section>
  );
}
