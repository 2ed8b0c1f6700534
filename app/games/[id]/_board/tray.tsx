import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { Die } from "@/app/_ui/die";
import { RankedMoves } from "@/app/_ui/moves";
import { strong } from "@/app/_ui/tags";
import { gamePath } from "@/app/_web/paths";
import { lastAction, visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { choicesFor } from "@/lib/core/rules/card";
import { POSITIONS } from "@/lib/core/rules/dice";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { rollsLeft } from "@/lib/core/rules/state";
import { hintFor } from "@/lib/play/coaching";
import type { GameView, SeatView } from "@/lib/play/view";
import { HoldBox } from "./hold-box";
import { Lasting } from "./lasting";
import { RollButton } from "./roll-button";
import styles from "./tray.module.css";

/** The dice on the table, and what the visitor can do about them. */
export function Tray({
  game,
  seat,
  nextGame,
}: {
  game: GameView;
  seat?: SeatView;
  nextGame?: string;
}): ReactNode {
  const { t, listOf, categoryName } = words();
  const { flash, acted } = lastAction();
  // What an action said about this turn lapses with the next move.
  const said = seat?.isMe && flash.get("at") === String(seat.moveCount) ? flash : undefined;
  const rules = RULE_SETS[game.rules];
  const dice = seat?.isMe ? seat.rolls.at(-1)?.dice : undefined;
  const joker = seat && dice && choicesFor(rules, seat.card, dice).joker;
  const asked = rules.categories.find(({ id }) => id === said?.get("confirm"));

  return (
    <div className={styles.tray}>
      <TableDice seat={seat} ticked={said?.get("hold")?.split("").map(Number)} />
      {seat?.isMe ? (
        <div className={styles.buttons}>
          <RollButton rollsLeft={rollsLeft(seat)}>{t("board.roll", { left: rollsLeft(seat) })}</RollButton>
          {game.hints && dice && (
            <button className="button" name="hint" value="yes">
              {t("board.hint")}
            </button>
          )}
        </div>
      ) : nextGame ? (
        <a className="primary" href={gamePath(nextGame)} data-next>
          {t("board.nextGame")}
        </a>
      ) : (
        <p className={styles.waiting}>
          {game.me ? t("board.nothingWaits") : t("board.watching")}{" "}
          <a className="without-script" href={gamePath(game.id)}>
            {t("board.check")}
          </a>
        </p>
      )}
      {joker && (
        <p className={styles.joker}>
          <strong>{t("joker.title", { bonus: joker.bonus })}</strong>{" "}
          {t(`joker.${joker.reason}`, {
            category: listOf(joker.options.map(({ category }) => categoryName(category))),
          })}
        </p>
      )}

      <Lasting key={game.me?.moveCount} isFresh={acted}>
        {!flash.has("in") && <Notice />}
        {said?.has("hint") && <Hint game={game} />}
        {seat && asked && (
          <div className="paper stack" role="group" aria-labelledby="question">
            <p id="question">
              {t.rich("board.askZero", { strong, category: categoryName(asked.id), left: rollsLeft(seat) })}
            </p>
            <div className="row">
              <button className="button" name="confirm" value={asked.id}>
                {t("board.yesZero")}
              </button>
              <button className="button" name="dismiss" value="question" autoFocus>
                {t("board.keepPlaying")}
              </button>
            </div>
          </div>
        )}
      </Lasting>
    </div>
  );
}

async function Hint({ game }: { game: GameView }): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const advice = viewer && (await hintFor(context, viewer, game.id));
  return (
    advice &&
    !isRefusal(advice) && (
      <div className={`paper ${styles.hint}`} role="group" aria-label={t("board.hint")}>
        <div id="hint">
          <RankedMoves advice={advice} count={4} />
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
    )
  );
}

function TableDice({ seat, ticked }: { seat?: SeatView; ticked?: readonly number[] }): ReactNode {
  const { t } = words();
  const roll = seat?.rolls.at(-1);
  if (!seat || !roll)
    return (
      <div className={styles.dice}>
        {POSITIONS.map((position) => (
          <span key={position}>
            <Die />
          </span>
        ))}
      </div>
    );

  const canHold = seat.isMe && rollsLeft(seat) > 0;
  return (
    <div
      className={styles.dice}
      role={canHold ? "group" : "img"}
      aria-label={canHold ? t("board.dice") : roll.dice.join(" ")}
    >
      {POSITIONS.map((position) => {
        const face = roll.dice[position];
        // A new key makes a new element, and so starts the tumble again.
        const die = (
          <Die key={`${seat.number}.${seat.moveCount}`} face={face} tumbles={!roll.held.includes(position)} />
        );
        return canHold ? (
          <span key={position} data-hold={t("board.hold")} data-held={t("board.held")}>
            <HoldBox
              position={position}
              label={t("board.holdDie", { number: position + 1, face })}
              isHeld={(ticked ?? roll.held).includes(position)}
              moveCount={seat.moveCount}
              isFresh={lastAction().acted}
            />
            {die}
          </span>
        ) : (
          <span key={position}>{die}</span>
        );
      })}
    </div>
  );
}
