import type { ReactNode } from "react";
import { DiceRow } from "@/app/_ui/die";
import type { Turn } from "@/lib/game/state";
import styles from "./turn-rolls.module.css";

/** A turn's rolls in order. The dice that were held for the next roll are underlined. */
export function TurnRolls({ turn, caption }: { turn: Turn; caption: string }): ReactNode {
  return (
    <p className={styles.turn}>
      <b>{caption}</b>
      {turn.rolls.map((roll, index) => (
        <DiceRow key={index} dice={roll.dice} held={turn.rolls[index + 1]?.held} />
      ))}
    </p>
  );
}
