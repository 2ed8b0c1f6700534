import type { ReactNode } from "react";
import { Die } from "@/app/_ui/die";
import { RankedMoves } from "@/app/_ui/moves";
import { Notice } from "@/app/_frame/notice";
import { currentViewer } from "@/app/_web/auth";
import { gamePath } from "@/app/_web/paths";
import { choicesFor } from "@/lib/core/rules/card";
import { POSITIONS } from "@/lib/core/rules/dice";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { rollsLeft } from "@/lib/core/rules/state";
import { hintFor } from "@/lib/play/coaching";
import type { GameView, SeatView } from "@/lib/play/view";
import { isRefusal } from "@/lib/base/refusals";
import { plural } from "@/lib/words/format";
import { scope } from "@/server/scope";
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
  const { flash, acted } = scope();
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
          <RollButton rollsLeft={rollsLeft(seat)} />
          {game.hints && dice && (
            <button className="button" name="hint" value="yes">
              Hint
            </button>
          )}
        </div>
      ) : nextGame ? (
        <a className="primary" href={gamePath(nextGame)} data-next>
          Next game
        </a>
      ) : (
        <p className={styles.waiting}>
          {game.me ? "Nothing waits for you right now." : "You are watching."}{" "}
          <a className="without-script" href={gamePath(game.id)}>
            Check for moves
          </a>
        </p>
      )}
      {joker && (
        <p className={styles.joker}>
          <strong>{joker.bonus > 0 ? `Joker, and ${joker.bonus} bonus points!` : "Joker!"}</strong>{" "}
          {joker.reason}
        </p>
      )}

      <Lasting key={game.me?.moveCount} isFresh={acted}>
        {!flash.has("in") && <Notice />}
        {said?.has("hint") && <Hint game={game} />}
        {seat && asked && (
          <div className="paper stack" role="group" aria-labelledby="question">
            <p id="question">
              Score 0 in <strong>{asked.name}</strong>? You still have {plural(rollsLeft(seat), "roll")}.
            </p>
            <div className="row">
              <button className="button" name="confirm" value={asked.id}>
                Yes, score 0
              </button>
              <button className="button" name="dismiss" value="question" autoFocus>
                No, keep playing
              </button>
            </div>
          </div>
        )}
      </Lasting>
    </div>
  );
}

async function Hint({ game }: { game: GameView }): Promise<ReactNode> {
  const viewer = await currentViewer();
  const advice = viewer && (await hintFor(scope().context, viewer, game.id));
  return (
    advice &&
    !isRefusal(advice) && (
      <div className={`paper ${styles.hint}`} role="group" aria-label="Hint">
        <div id="hint">
          <RankedMoves rules={RULE_SETS[game.rules]} advice={advice} count={4} />
        </div>
        <button
          className="button"
          name="dismiss"
          value="hint"
          aria-label="Close the hint"
          aria-describedby="hint"
          autoFocus
        >
          Close
        </button>
      </div>
    )
  );
}

function TableDice({ seat, ticked }: { seat?: SeatView; ticked?: readonly number[] }): ReactNode {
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
      aria-label={canHold ? "Dice to hold" : roll.dice.join(" ")}
    >
      {POSITIONS.map((position) => {
        const face = roll.dice[position];
        // A new key makes a new element, and so starts the tumble again.
        const die = (
          <Die key={`${seat.number}.${seat.moveCount}`} face={face} tumbles={!roll.held.includes(position)} />
        );
        return canHold ? (
          <span key={position}>
            <HoldBox
              position={position}
              face={face}
              isHeld={(ticked ?? roll.held).includes(position)}
              moveCount={seat.moveCount}
              isFresh={scope().acted}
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
