import type { ComponentProps, ReactNode } from "react";
import { hasNotice, Notice } from "@/app/_frame/notice";
import { RankedMoves } from "@/app/_ui/moves";
import { strong } from "@/app/_ui/tags";
import { lastAction, visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { choicesFor } from "@/lib/core/rules/card";
import type { ScoreOption } from "@/lib/core/rules/rule-set";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { rollsLeft } from "@/lib/core/rules/state";
import type { Advice } from "@/lib/core/strategy/advice";
import { positionsOf } from "@/lib/core/strategy/bots";
import { hintFor } from "@/lib/play/coaching";
import type { GameView } from "@/lib/play/view";
import styles from "./strip.module.css";
import { TurnProvider } from "./turn-state";

/** What the last action has to say about this turn: a question, a hint or a notice. Nothing if there was no action. */
export async function saidAbout(game: GameView): Promise<ComponentProps<typeof TurnProvider>["said"]> {
  const { flash, acted } = lastAction();
  const { me } = game;
  const dice = me?.rolls.at(-1)?.dice;
  // It lapses with the next move.
  if (me && dice && flash.get("at") === String(me.moveCount)) {
    const asked = choicesFor(RULE_SETS[game.rules], me.card, dice).options.find(
      ({ category }) => category === flash.get("confirm"),
    );
    if (asked)
      return {
        marks: { category: asked.category },
        message: <Question option={asked} left={rollsLeft(me)} />,
      };

    const { context, viewer } = await visit();
    const advice = flash.has("hint") && viewer && (await hintFor(context, viewer, game.id));
    if (advice && !isRefusal(advice))
      return {
        marks: "keep" in advice.best ? { dice: positionsOf(advice.best.keep, dice) } : advice.best,
        message: <Hint advice={advice} />,
      };
  }
  if (hasNotice() && !flash.has("in")) return { marks: {}, message: <Notice /> };
  return acted ? { marks: {}, message: null } : undefined;
}

function Question({ option: { category, points }, left }: { option: ScoreOption; left: number }): ReactNode {
  const { t, categoryName } = words();
  return (
    <div className={`paper ${styles.aside}`} role="group" aria-labelledby="question">
      <p id="question">{t.rich("board.ask", { strong, points, category: categoryName(category), left })}</p>
      <button className="button" name="confirm" value={category}>
        {t("board.yes", { points })}
      </button>
      <button className="button" name="dismiss" value="question" autoFocus>
        {t("board.keepPlaying")}
      </button>
    </div>
  );
}

function Hint({ advice }: { advice: Advice }): ReactNode {
  const { t } = words();
  return (
    <div className={`paper ${styles.aside}`} role="group" aria-label={t("board.hint")}>
      <div id="hint" className={styles.hint}>
        <RankedMoves advice={advice} count={3} />
      </div>
      <button
        className="button"
        name="dismiss"
        value="hint"
        aria-label={t("board.closeHint")}
        aria-describedby="hint"
        autoFocus
      >
        {t("board.close")}
      </button>
    </div>
  );
}
