"use client";

import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { useFormStatus } from "react-dom";

// On a fast connection the answer beats the second half of a double tap, which would then burn a roll.
const DOUBLE_TAP_MS = 300;

/** The Roll button, and the keys that go with it: 1 to 5 hold and R rolls. */
export function RollButton({ rollsLeft, children }: { rollsLeft: number; children: ReactNode }): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const { pending } = useFormStatus();
  const [justRolled, setJustRolled] = useState(false);
  const isBusy = pending || justRolled;

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const roll = button.current;
      const isTyping =
        event.target instanceof Element &&
        event.target.matches("input:not([type=checkbox]), select, textarea");
      if (
        !roll?.form ||
        pending ||
        isTyping ||
        event.repeat ||
        event.ctrlKey ||
        event.metaKey ||
        event.altKey
      )
        return;
      if (/^[1-5]$/.test(event.key))
        roll.form.querySelectorAll<HTMLElement>("[name=hold]")[Number(event.key) - 1]?.click();
      if (event.key.toLowerCase() === "r" && !roll.disabled) roll.form.requestSubmit(roll);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [pending]);

  function onClick(event: MouseEvent): void {
    if (isBusy) {
      event.preventDefault();
      return;
    }
    setJustRolled(true);
    setTimeout(() => setJustRolled(false), DOUBLE_TAP_MS);
  }

  return (
    <button
      ref={button}
      className="primary"
      disabled={rollsLeft === 0}
      aria-disabled={isBusy || undefined}
      aria-keyshortcuts="R"
      onClick={onClick}
      data-next
    >
      {children}
    </button>
  );
}
