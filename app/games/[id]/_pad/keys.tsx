import type { ReactNode } from "react";
import { StayAwake } from "@/app/_device/stay-awake";
import { DiceEntry } from "@/app/_ui/dice-entry";
import { type PadSheet, ValueSheet } from "./sheet";

export interface PadWords extends Readonly<Record<"dice" | "enter" | "undo", string>> {
  readonly faces: readonly string[];
}

interface Props {
  readonly said: PadWords;
  readonly moveCount: number;
  readonly typed?: string;
  readonly canUndo?: true;
  readonly sheet?: PadSheet;
}

/** The foot of a score pad, and the sheet that opens over it. */
export function PadKeys({ said, moveCount, typed = "", canUndo, sheet }: Props): ReactNode {
  return (
    <>
      <DiceEntry key={moveCount} typed={typed} label={said.dice} faceLabels={said.faces} />
      <button className="button" name="enter" value="dice">
        {said.enter}
      </button>
      <button className="button" name="undo" value="yes" disabled={!canUndo}>
        {said.undo}
      </button>
      {sheet && <ValueSheet sheet={sheet} />}
      <StayAwake />
    </>
  );
}
