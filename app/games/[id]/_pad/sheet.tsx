import type { KeyboardEvent, ReactNode } from "react";
import type { Box } from "@/lib/words/board/view";
import { BoxIcon } from "../_card/box-name";
import styles from "./sheet.module.css";

export interface SheetValue {
  readonly points: number;
  readonly bonus?: number;
  /** In place of the bare points. */
  readonly label?: string;
  /** The box holds it now. */
  readonly isCurrent?: true;
}

export interface PadSheet {
  /** As `readBox` takes it. */
  readonly box: string;
  readonly row: Box;
  readonly title: string;
  readonly problem?: string;
  readonly values: readonly SheetValue[];
  /** Those that are a joker only if the keeper says so. */
  readonly jokers: readonly SheetValue[];
  readonly close: string;
  /** For an open box, the way back to the dice keys. */
  readonly dice?: string;
}

function closeOnEscape({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key === "Escape") currentTarget.querySelector("button")?.click();
}

/** All that a box can hold, as buttons of the form around it. */
export function ValueSheet({ sheet }: { sheet: PadSheet }): ReactNode {
  const { box, row, title, problem, values, jokers, close, dice } = sheet;
  return (
    <div key={box} className={styles.sheet} role="dialog" aria-labelledby="sheet" onKeyDown={closeOnEscape}>
      <div className="paper">
        <input type="hidden" name="box" value={box} />
        <header>
          <BoxIcon box={row} />
          <h2 id="sheet">{title}</h2>
          <button name="dismiss" value="sheet" autoFocus>
            {close}
          </button>
        </header>
        {problem && (
          <p className="notice" role="alert">
            {problem}
          </p>
        )}
        <Values name="points" values={values} />
        {jokers.length > 0 && <Values name="joker" values={jokers} />}
        {dice && (
          <button className="button" name="dismiss" value="dice">
            {dice}
          </button>
        )}
      </div>
    </div>
  );
}

function Values({ name, values }: { name: "points" | "joker"; values: readonly SheetValue[] }): ReactNode {
  return (
    <div className={styles[name]}>
      {values.map(({ points, bonus, label, isCurrent }) => (
        <button key={points} name={name} value={points} aria-current={isCurrent}>
          {label ?? points} {bonus && <small dir="ltr">{`+${bonus}`}</small>}
        </button>
      ))}
    </div>
  );
}
