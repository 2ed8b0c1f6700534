"use client";

// A client component for the same reason as the card: its dice are many elements and few figures.

import type { ReactNode } from "react";
import { DiceRow } from "@/app/_ui/die";
import type { Rolled } from "@/lib/words/board/view";
import styles from "./turn-rolls.module.css";

/** A turn's rolls in order. The dice that were held for the next roll are underlined. */
export function TurnRolls({ rolls, caption }: { rolls: readonly Rolled[]; caption?: string }): ReactNode {
  return (
    <p className={styles.turn}>
      {caption && <b>{caption}</b>}
      {rolls.map((roll, index) => (
        <DiceRow key={index} {...roll} />
      ))}
    </p>
  );
}
