import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Die } from "@/app/_ui/die";
import { feel } from "@/app/_ui/feel";
import { ifAllowed } from "@/app/_ui/storage";
import styles from "./dice.module.css";
import type { DiceProps } from "./props";

/** The dice on the table, whoever rolled them. Under each of the visitor's own lies the check box that holds it. */
export function TableDice({ setting, view: { table, roll }, said, move }: DiceProps): ReactNode {
  if (!table) return null;
  const labels = setting.pad ? undefined : table.labels;
  return (
    <div
      className={styles.dice}
      role={labels ? "group" : "img"}
      aria-label={labels ? setting.labels.dice : table.dice.join(" ")}
      data-real={setting.pad && ""}
      data-first={roll?.left === 2 || undefined}
    >
      {table.dice.map((face, position) => {
        const label = labels?.[position];
        const wasHeld = table.held.includes(position);
        return (
          <span
            key={position}
            data-marked={said.dice?.includes(position) || undefined}
            data-held={(!label && wasHeld) || undefined}
          >
            {label && (
              <HoldBox
                roll={`${setting.id} ${table.throw}`}
                position={position}
                label={label}
                isHeld={said.held?.includes(position) ?? wasHeld}
                isRolling={move.sending !== undefined}
              />
            )}
            {/* A new key makes a new element, and so starts the tumble again. */}
            <Die key={table.throw} face={face} tumbles={!wasHeld && !setting.pad} />
          </span>
        );
      })}
    </div>
  );
}

/** A die's hold outlives a reload, a look at everyone's cards and an error page. */
function remember(position: number, hold: string): void {
  ifAllowed(() => sessionStorage.setItem(`mini-dice.hold.${position}`, hold));
}

function remembered(position: number): string | null | undefined {
  return ifAllowed(() => sessionStorage.getItem(`mini-dice.hold.${position}`));
}

interface HoldProps {
  /** Changes with each roll. */
  readonly roll: string;
  readonly position: number;
  readonly label: string;
  readonly isHeld: boolean;
  readonly isRolling: boolean;
}

/** A hold follows the server only after a roll, so that neither news nor a failure undoes one. */
function HoldBox({ roll, position, label, isHeld, isRolling }: HoldProps): ReactNode {
  const box = useRef<HTMLInputElement>(null);
  const [first] = useState(isHeld);
  const shownRoll = useRef(roll);

  useLayoutEffect(() => {
    const known = remembered(position);
    if (box.current && known?.startsWith(`${roll} `)) box.current.checked = known.endsWith("true");
    else if (box.current && shownRoll.current !== roll) box.current.checked = isHeld;
    shownRoll.current = roll;
  }, [roll, position, isHeld]);

  return (
    <input
      ref={box}
      type="checkbox"
      name="hold"
      value={position}
      defaultChecked={first}
      aria-label={label}
      onClick={(event) => {
        if (isRolling) {
          event.preventDefault();
          return;
        }
        remember(position, `${roll} ${String(event.currentTarget.checked)}`);
        feel("tap");
      }}
    />
  );
}
