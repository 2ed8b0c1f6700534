import type { ReactNode } from "react";
import { DiceEntry } from "@/app/_ui/dice-entry";
import { DiceRow } from "@/app/_ui/die";
import { lastAction, words } from "@/app/_web/visit";
import { type Dice, FACES } from "@/lib/core/rules/dice";
import type { GameView } from "@/lib/game-views/game-view";
import styles from "./pad.module.css";

/** In place of the tray, where the dice are real: six faces to tap, or a field to type them into. */
export function Pad({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  const { flash } = lastAction();
  return (
    <div className={styles.pad}>
      <DiceEntry
        key={game.moveCount}
        typed={(flash.get("at") === String(game.moveCount) && flash.get("dice")) || ""}
        label={t("advisor.dice")}
        faceLabels={FACES.map((face) => t("pad.face", { face }))}
      />
      <button className="primary" name="enter" value="dice">
        {t("pad.enter")}
      </button>
      <button className="button" name="undo" value="yes" disabled={!game.canUndo}>
        {t("pad.undo")}
      </button>
    </div>
  );
}

/** The dice that were entered, or how to go about it. */
export function PadDice({ game, dice }: { game: GameView; dice?: Dice }): ReactNode {
  const { t } = words();
  if (!dice) return <p className="muted">{t("pad.howTo")}</p>;
  return (
    <div className={styles.entered}>
      <DiceRow dice={dice} />
      {game.hints && (
        <button className="button" name="hint" value="yes">
          {t("board.hint")}
        </button>
      )}
    </div>
  );
}
