"use client";

import { type ReactNode, useState } from "react";
import { useTurn } from "./turn-state";

// On a fast connection the answer beats the second half of a double tap, which would then burn a roll.
const DOUBLE_TAP_MS = 450;

export function RollButton({ rollsLeft, children }: { rollsLeft: number; children: string }): ReactNode {
  const [justRolled, setJustRolled] = useState(false);
  const isBusy = useTurn().sending !== undefined || justRolled;
  return (
    <button
      className="primary"
      disabled={rollsLeft === 0}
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
      {children}
    </button>
  );
}
