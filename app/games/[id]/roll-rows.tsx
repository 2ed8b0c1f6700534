"use client";

// A client component for the same reason as the card: its dice are many elements and few figures.

import type { ComponentProps, ReactNode } from "react";
import { DiceRow } from "@/app/_ui/die";
import styles from "./turn-rolls.module.css";

export function RollRows({
  rolls,
  caption,
}: {
  rolls: readonly ComponentProps<typeof DiceRow>[];
  caption?: string;
}): ReactNode {
  return (
    <p className={styles.turn}>
      {caption && <b>{caption}</b>}
      {rolls.map((roll, index) => (
        <DiceRow key={index} {...roll} />
      ))}
    </p>
  );
}
