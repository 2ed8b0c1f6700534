import type { ReactNode } from "react";
import { Die } from "@/app/_ui/die";
import { gamePath, withQuery } from "@/app/_web/paths";
import { lastAction, words } from "@/app/_web/visit";
import { POSITIONS } from "@/lib/core/rules/dice";
import { rollsLeft } from "@/lib/core/rules/state";
import { type GameView, seatInPlay, type SeatView } from "@/lib/game-views/game-view";
import { TalkLink } from "../_talk/talk";
import { HoldBox } from "./hold-box";
import { RollButton } from "./roll-button";
import styles from "./tray.module.css";

interface Props {
  readonly game: GameView;
  readonly isSignedIn: boolean;
  readonly nextGame?: string;
}

/** The dice on the table, and what the visitor can do about them. */
export function Tray({ game, isSignedIn, nextGame }: Props): ReactNode {
  const { t } = words();
  const seat = seatInPlay(game);
  return (
    <div className={styles.tray}>
      <TableDice seat={seat} moveCount={game.moveCount} />
      <div className={styles.buttons}>
        {game.talk && <TalkLink game={game} />}
        {seat?.isMe ? (
          <RollButton rollsLeft={rollsLeft(seat)}>{t("board.roll", { left: rollsLeft(seat) })}</RollButton>
        ) : (
          <WayOn game={game} isSignedIn={isSignedIn} nextGame={nextGame} />
        )}
        {game.hints && seat?.isMe && (
          <button className="button" name="hint" value="yes" disabled={seat.rolls.length === 0}>
            {t("board.hint")}
          </button>
        )}
      </div>
    </div>
  );
}

function WayOn({ game, isSignedIn, nextGame }: Props): ReactNode {
  const { t } = words();
  if (game.isPaused && game.me)
    return (
      <a className="primary" href="#invite">
        {t("open.send")}
      </a>
    );
  if (!game.me && game.hasRoom)
    return (
      <a className="primary" href={gamePath(game.id)}>
        {t("open.sit")}
      </a>
    );
  if (!isSignedIn && !game.linkIsForWatching)
    return (
      <a className="primary" href={withQuery("/sign-in", { next: gamePath(game.id) })}>
        {t("board.signIn")}
      </a>
    );
  if (!game.me)
    return (
      <a className="primary" href="/games/new">
        {t("board.ownGame")}
      </a>
    );
  if (nextGame)
    return (
      <a className="primary" href={gamePath(nextGame)} data-next>
        {t("board.nextGame")}
      </a>
    );
  return (
    <p className={styles.waiting}>
      {t("board.nothingWaits")}{" "}
      <a className="without-script" href={gamePath(game.id)}>
        {t("board.check")}
      </a>
    </p>
  );
}

function TableDice({ seat, moveCount }: { seat?: SeatView; moveCount: number }): ReactNode {
  const { t } = words();
  const roll = seat?.rolls.at(-1);
  const canHold = roll && seat?.isMe && rollsLeft(seat) > 0;
  // Without JavaScript, an action that made no move hands the ticks back in the address.
  const { flash } = lastAction();
  const ticked = flash.get("at") === String(moveCount) ? flash.get("hold")?.split("").map(Number) : undefined;

  return (
    <div
      className={styles.dice}
      role={roll && (canHold ? "group" : "img")}
      aria-label={canHold ? t("board.dice") : roll?.dice.join(" ")}
    >
      {POSITIONS.map((position) => (
        <span
          key={position}
          {...(canHold && {
            "data-hold": t("board.hold"),
            "data-held": t("board.held"),
            "data-hint": t("board.keep"),
          })}
        >
          {canHold && (
            <HoldBox
              position={position}
              label={t("board.holdDie", { number: position + 1, face: roll.dice[position] })}
              isHeld={(ticked ?? roll.held).includes(position)}
            />
          )}
          {/* A new key makes a new element, and so starts the tumble again. */}
          <Die
            key={seat && `${seat.number}.${seat.moveCount}`}
            face={roll?.dice[position]}
            tumbles={roll && !roll.held.includes(position)}
          />
        </span>
      ))}
    </div>
  );
}
