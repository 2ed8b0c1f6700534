import type { ReactNode } from "react";
import type { Face } from "@/lib/core/rules/dice";

/** One element, with its pips drawn by CSS. It says nothing to a screen reader; whatever holds it must. */
export function Die({ face, held, tumbles }: { face: Face; held?: boolean; tumbles?: boolean }): ReactNode {
  return (
    <i
      className="die"
      data-face={face}
      {...(held && { "data-held": "" })}
      {...(tumbles && { "data-tumbles": "" })}
    />
  );
}

export function DiceRow({
  dice,
  held = [],
  label = dice.join(" "),
}: {
  dice: readonly Face[];
  held?: readonly number[];
  label?: string;
}): ReactNode {
  return (
    <span className="die-row" role="img" aria-label={label}>
      {dice.map((face, position) => (
        <Die key={position} face={face} held={held.includes(position)} />
      ))}
    </span>
  );
}
