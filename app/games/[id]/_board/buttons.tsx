import { type ReactNode, useState } from "react";
import { Icon } from "@/app/_ui/icon";
import { ROLLS_PER_TURN } from "@/lib/core/rules/dice";
import type { BoardView } from "@/lib/words/board/view";
import { Pad } from "../_pad/on-demand";
import styles from "./buttons.module.css";
import type { BoardProps } from "./props";

// On a fast connection the answer beats the second half of a double tap, which would then burn a roll.
const DOUBLE_TAP_MS = 450;

/** The foot of the screen: Roll, or a pad's keys, or else the way on. */
export function Buttons({ setting: { id, labels, pad, hasHints }, view, said, move }: BoardProps): ReactNode {
  const { roll, wayOn } = view;
  const hint = hasHints && roll && (
    <button className={`button ${styles.hint}`} name="hint" value="yes" disabled={!view.table}>
      <Icon name="bulb" />
      {labels.hint}
    </button>
  );
  if (pad)
    return (
      <div className={`${styles.buttons} ${styles.pad}`}>
        <Pad
          moveCount={view.moveCount}
          said={pad}
          typed={said.typed}
          canUndo={view.canUndo}
          sheet={said.sheet}
        />
        {hint}
      </div>
    );
  return (
    <div className={styles.buttons}>
      {roll ? (
        <RollButton roll={roll} isSending={move.sending !== undefined} />
      ) : wayOn ? (
        <a className="primary" href={wayOn.href} data-next>
          {wayOn.text}
        </a>
      ) : (
        <p className={styles.waiting}>{labels.nothingWaits}</p>
      )}
      {hint}
      {!roll && (
        <a
          className="button without-script"
          href={`/games/${id}${view.me === undefined ? "?watch=yes" : ""}`}
        >
          {labels.check}
        </a>
      )}
    </div>
  );
}

function RollButton({
  roll,
  isSending,
}: {
  roll: NonNullable<BoardView["roll"]>;
  isSending: boolean;
}): ReactNode {
  const [justRolled, setJustRolled] = useState(false);
  const isBusy = isSending || justRolled;
  return (
    <button
      className="primary"
      disabled={roll.left === 0}
      aria-label={roll.label}
      aria-disabled={isBusy || undefined}
      aria-keyshortcuts="R"
      data-next
      onClick={(event) => {
        if (isBusy) {
          event.preventDefault();
          return;
        }
        setJustRolled(true);
        setTimeout(() => setJustRolled(false), DOUBLE_TAP_MS);
      }}
    >
      <span>{roll.text}</span>
      {roll.left > 0 &&
        Array.from({ length: ROLLS_PER_TURN }, (_, index) => (
          <i key={index} data-used={index < ROLLS_PER_TURN - roll.left || undefined} />
        ))}
    </button>
  );
}
