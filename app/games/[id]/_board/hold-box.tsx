"use client";

import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { feel } from "@/app/_ui/feel";
import { useTurn } from "./turn-state";

/** Outside React, so that the holds outlive an error page. */
const remembered = new Map<number, { readonly step: string; readonly isHeld: boolean }>();

interface Props {
  readonly position: number;
  readonly label: string;
  readonly isHeld: boolean;
}

/** A hold follows the server only after the player's own move, so that neither news nor a failure undoes one. */
export function HoldBox({ position, label, isHeld }: Props): ReactNode {
  const { step, sending, marks } = useTurn();
  const box = useRef<HTMLInputElement>(null);
  const [first] = useState(isHeld);
  const shownStep = useRef(step);

  useLayoutEffect(() => {
    const known = remembered.get(position);
    if (box.current && known?.step === step) box.current.checked = known.isHeld;
    else if (box.current && shownStep.current !== step) box.current.checked = isHeld;
    shownStep.current = step;
  }, [step, position, isHeld]);

  return (
    <input
      ref={box}
      type="checkbox"
      name="hold"
      value={position}
      defaultChecked={first}
      aria-label={label}
      data-marked={marks.dice?.includes(position) || undefined}
      onClick={(event) => {
        // A die that is being rolled cannot be held any more.
        if (sending) {
          event.preventDefault();
          return;
        }
        remembered.set(position, { step, isHeld: event.currentTarget.checked });
        feel("tap");
      }}
    />
  );
}
