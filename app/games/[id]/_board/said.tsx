import type { ComponentProps, ReactNode } from "react";
import { hasNotice, Notice } from "@/app/_frame/notice";
import { boxProblem, readPoints } from "@/app/_position/read-position";
import { AdvisedMove, priceOfWin, RankedMoves } from "@/app/_ui/moves";
import { strong } from "@/app/_ui/tags";
import { lastAction, visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { choicesFor } from "@/lib/core/rules/card";
import type { Category, ScoreOption } from "@/lib/core/rules/rule-set";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { Advice } from "@/lib/core/strategy/advice";
import { positionsOf } from "@/lib/core/strategy/bots";
import { hintFor } from "@/lib/game-views/coaching";
import type { GameView } from "@/lib/game-views/game-view";
import styles from "./strip.module.css";
import { TurnProvider } from "./turn-state";

/** What the last action has to say about this turn: a question, a hint or a notice. Nothing if there was no action. */
export async function saidAbout(game: GameView): Promise<ComponentProps<typeof TurnProvider>["said"]> {
  const { flash, acted } = lastAction();
  const { me } = game;
  const dice = me?.rolls.at(-1)?.dice;
  // It lapses with the next move.
  const isCurrent = flash.get("at") === String(game.moveCount);
  const box =
    isCurrent &&
    game.hasRealDice &&
    RULE_SETS[game.rules].categories.find(({ id }) => id === flash.get("box"));
  if (me && box)
    return { marks: { category: box.id }, message: <WriteIn category={box} refused={flash.get("points")} /> };
  if (me && dice && isCurrent) {
    const asked = choicesFor(RULE_SETS[game.rules], me.card, dice).options.find(
      ({ category }) => category === flash.get("confirm"),
    );
    if (asked)
      return {
        marks: { category: asked.category },
        message: <Question option={asked} left={game.unusedRolls} />,
      };

    if (game.hasRealDice && flash.has("hint")) return { marks: {}, message: <PadHint game={game} /> };
    const { context, viewer } = await visit();
    const advice = flash.has("hint") && viewer && (await hintFor(context, viewer, game.id));
    if (advice && !isRefusal(advice)) {
      const { best } = advice.win ?? advice;
      return {
        marks: "keep" in best ? { dice: positionsOf(best.keep, dice) } : best,
        message: (
          <Hint>
            {priceOfWin(advice) ? (
              <p>
                <BestMove advice={advice} />
              </p>
            ) : (
              <RankedMoves advice={advice} count={3} />
            )}
          </Hint>
        ),
      };
    }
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

function Hint({ children }: { children: ReactNode }): ReactNode {
  const { t } = words();
  return (
    <div className={`paper ${styles.aside}`} role="group" aria-label={t("board.hint")}>
      <div id="hint" className={styles.hint}>
        {children}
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

/** Against others it is the best move for the win, and says so when that costs points. */
function BestMove({ advice }: { advice: Advice }): ReactNode {
  const { t, decimal } = words();
  const price = priceOfWin(advice);
  return (
    <>
      <strong>
        <AdvisedMove advice={advice} choice={(advice.win ?? advice).best} />
      </strong>{" "}
      {price && t("win.price", { points: decimal(price, 2) })}
    </>
  );
}

/** Real dice may be at any point of their turn, so the coach answers for each. */
async function PadHint({ game }: { game: GameView }): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const answers = viewer
    ? await Promise.all(
        [2, 1, 0].map(async (left) => ({ left, advice: await hintFor(context, viewer, game.id, { left }) })),
      )
    : [];
  return (
    <Hint>
      {answers.map(
        ({ left, advice }) =>
          !isRefusal(advice) && (
            <p key={left}>
              <small>{t("common.rollsLeft", { left })}</small> <BestMove advice={advice} />
            </p>
          ),
      )}
    </Hint>
  );
}

function WriteIn({ category, refused }: { category: Category; refused: string | null }): ReactNode {
  const { t, categoryName } = words();
  const problem = refused !== null && boxProblem(words(), category, readPoints(refused));
  const label = t("pad.points", { category: categoryName(category.id) });
  return (
    <div className={`paper ${styles.aside}`}>
      {problem ? (
        <p id="points" role="alert">
          {problem}
        </p>
      ) : (
        <p id="points">{label}</p>
      )}
      <input
        key={category.id}
        name="points"
        defaultValue={refused ?? ""}
        aria-label={label}
        aria-describedby="points"
        inputMode="numeric"
        autoComplete="off"
        maxLength={10}
        autoFocus
      />
      <input type="hidden" name="box" value={category.id} />
      <button className="button" name="enter" value="points">
        {t("pad.write")}
      </button>
    </div>
  );
}
