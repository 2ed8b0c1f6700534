import type { ReactNode } from "react";
import { choicesFor, upperBonus, upperTotal } from "@/lib/game/card";
import { type Category, RULE_SETS, type RuleSet, type ScoreOption } from "@/lib/game/rules";
import { jokerBonus } from "@/lib/game/state";
import type { GameView, SeatView } from "@/lib/play/view";
import { plural } from "@/lib/words";
import styles from "./scorecard.module.css";

export function Scorecard({ game }: { game: GameView }): ReactNode {
  const rules = RULE_SETS[game.rules];
  const { me } = game;
  // The visitor's column comes first, so that on a phone it is never the one scrolled out of sight.
  const first = me?.number ?? 0;
  const seats = [...game.seats.slice(first), ...game.seats.slice(0, first)];
  const dice = me?.isToMove ? me.rolls.at(-1)?.dice : undefined;
  const options = me && dice ? choicesFor(rules, me.card, dice).options : [];

  const row = (heading: string, cell: (seat: SeatView) => ReactNode): ReactNode => (
    <tr key={heading}>
      <th scope="row">{heading}</th>
      {seats.map(cell)}
    </tr>
  );
  const categoryRow = (category: Category): ReactNode =>
    row(category.name, (seat) => box(game, seat, category, seat.isMe ? options : []));

  return (
    <div
      className={`paper ${styles.card}`}
      role="region"
      aria-label="Scorecard"
      tabIndex={0}
      data-card
      data-mine={me?.isToMove || undefined}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">Category</th>
            {seats.map((seat) => (
              <th key={seat.number} scope="col" aria-current={seat.isToMove || undefined}>
                <span title={seat.name}>{seat.name}</span> <b>{seat.out ? "out" : seat.total}</b>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rules.categories.filter(({ face }) => face).map(categoryRow)}
          {rules.upperBonus &&
            row(`Bonus at ${rules.upperBonus.at}`, (seat) => (
              <td key={seat.number}>{bonusProgress(rules, seat)}</td>
            ))}
        </tbody>
        <tbody>
          {rules.categories.filter(({ face }) => !face).map(categoryRow)}
          {rules.joker && row("Joker bonus", (seat) => <td key={seat.number}>{jokerBonus(seat) || null}</td>)}
        </tbody>
        <tfoot>
          {row("Total", (seat) => (
            <td key={seat.number}>{seat.total}</td>
          ))}
        </tfoot>
      </table>
    </div>
  );
}

/** The bonus once it is won or lost, and until then how far there is to go. */
function bonusProgress(rules: RuleSet, { card }: SeatView): ReactNode {
  const bonus = upperBonus(rules, card);
  const isSettled = bonus > 0 || rules.categories.every(({ id, face }) => !face || id in card);
  return isSettled ? bonus : <small>{`${upperTotal(rules, card)}/${rules.upperBonus?.at ?? 0}`}</small>;
}

function box(
  game: GameView,
  seat: SeatView,
  { id, name }: Category,
  options: readonly ScoreOption[],
): ReactNode {
  const points = options.find((option) => option.category === id)?.points;
  if (points !== undefined) {
    return (
      <td key={seat.number}>
        <button
          name="category"
          value={id}
          aria-label={`${name}, ${plural(points, "point")}`}
          {...(points === 0 && { "data-zero": "" })}
        >
          {points}
        </button>
      </td>
    );
  }
  const isLatest = game.status === "playing" && seat.turns.at(-1)?.score.category === id;
  return <td key={seat.number}>{isLatest ? <mark>{seat.card[id]}</mark> : (seat.card[id] ?? null)}</td>;
}
