"use client";

import { type ReactNode, useState } from "react";
import { useFormStatus } from "react-dom";

interface Props {
  readonly position: number;
  readonly label: string;
  readonly isHeld: boolean;
  readonly moveCount: number;
  /** The page is the answer to this player's own action. */
  readonly isFresh: boolean;
}

/** A hold follows the server only after the player's own actions, so that news from others never undoes one. */
export function HoldBox({ position, label, isHeld, moveCount, isFresh }: Props): ReactNode {
  const [known, setKnown] = useState({ isHeld, moveCount });
  if (known.moveCount !== moveCount || (isFresh && known.isHeld !== isHeld)) setKnown({ isHeld, moveCount });
  // A die that is being rolled cannot be held any more.
  const { pending } = useFormStatus();
  return (
    <input
      type="checkbox"
      name="hold"
      value={position}
      defaultChecked={known.isHeld}
      aria-label={label}
      onClick={(event) => pending && event.preventDefault()}
    />
  );
}
