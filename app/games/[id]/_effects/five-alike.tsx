import { type ReactNode, useEffect } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { DiceRow } from "@/app/_ui/die";
import { feel } from "@/app/_ui/feel";
import { Name } from "@/app/_ui/name";
import type { Face } from "@/lib/core/rules/dice";
import type { Sitter } from "@/lib/words/board/view";
import styles from "./five-alike.module.css";

/** The whole screen for a second. CSS takes it away again, so it needs no JavaScript, and taps go through it. */
export function FiveAlike({ player, face, text }: { player?: Sitter; face: Face; text: string }): ReactNode {
  useEffect(() => feel("cheer"), []);
  return (
    <div className={styles.moment} aria-hidden>
      {player && <Avatar player={player} />}
      <p>
        <Name>{player?.name}</Name>
      </p>
      <strong>{text}</strong>
      <DiceRow dice={Array<Face>(5).fill(face)} />
    </div>
  );
}
