"use client";

import { type ReactNode, useRef } from "react";
import { Die } from "@/app/_ui/die";
import { FACES } from "@/lib/core/rules/dice";
import { feel } from "./feel";

/** Without JavaScript each face is sent to the server, which hands the dice so far back. With it, only the fifth is. */
export function DiceEntry({
  typed,
  label,
  faceLabels,
}: {
  typed: string;
  label: string;
  faceLabels: readonly string[];
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <div className="dice-entry-faces">
        {FACES.map((face) => (
          <button
            key={face}
            name="face"
            value={face}
            aria-label={faceLabels[face - 1]}
            onClick={(event) => {
              if (!input.current || input.current.value.replace(/\P{N}/gu, "").length >= 4) return;
              event.preventDefault();
              input.current.value += String(face);
              feel("tap");
            }}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
      <input
        ref={input}
        className="dice-entry-typed"
        name="dice"
        defaultValue={typed}
        aria-label={label}
        placeholder="· · · · ·"
        inputMode="numeric"
        autoComplete="off"
        maxLength={16}
        dir="ltr"
      />
    </>
  );
}
