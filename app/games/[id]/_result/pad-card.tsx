import type { ReactNode } from "react";
import { lastAction, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { wordLastEntry } from "@/lib/words/pad";
import { moveAction } from "../_board/actions";
import { readRemark } from "../_board/remark";
import { WholeCard } from "../_card/whole-card";
import { CorrectionSheet } from "../_pad/on-demand";
import { sheetOf } from "../_pad/sheet-of";
import { GameForm } from "../game-form";

/** A finished pad's card, on which its keeper can still correct any box. */
export function PadCard({ game }: { game: GameView }): ReactNode {
  const remark = readRemark(lastAction().flash);
  const sheet = remark.at === String(game.moveCount) && sheetOf(game, remark);
  return (
    <GameForm gameId={game.id} action={moveAction} className="stack">
      <input type="hidden" name="moveCount" value={game.moveCount} />
      <WholeCard game={game} canCorrect />
      <small>{words().t("pad.howToCorrect")}</small>
      {/* The line at the top of the page says it too, but a correction is made far below that. */}
      {game.lastEntry?.move.type === "correct" && (
        <p className="notice just-corrected" aria-hidden>
          {wordLastEntry(words(), game)}
        </p>
      )}
      {sheet && <CorrectionSheet sheet={sheet} />}
    </GameForm>
  );
}
