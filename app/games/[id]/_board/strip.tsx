import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Joker } from "@/app/_ui/joker";
import { Named } from "@/app/_ui/named";
import { ToldNotices } from "@/app/_ui/told";
import { words } from "@/app/_web/visit";
import { IDLE_DAYS } from "@/lib/core/game/clock";
import { choicesFor } from "@/lib/core/rules/card";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { GameView } from "@/lib/game-views/game-view";
import { Cheer } from "../_effects/cheer";
import { cheerFor } from "../_effects/moments";
import { LatestTurns } from "../latest-turns";
import { Departures } from "./departures";
import { PadDice } from "./pad";
import styles from "./strip.module.css";
import { Saying } from "./turn-state";

/** Between the card and the dice. It takes the height that is left, so that nothing in it moves either of them. */
export function Strip({ game, isSignedIn }: { game: GameView; isSignedIn: boolean }): ReactNode {
  const { t, nameOf } = words();
  const { me } = game;
  const dice = me?.rolls.at(-1)?.dice;
  const joker = me && dice && choicesFor(RULE_SETS[game.rules], me.card, dice).joker;
  const cheer = cheerFor(game);
  const absent = !dice && me && !me.out && !me.isAbsent && game.seats.find((seat) => seat.isAbsent);

  return (
    <div className={styles.strip} role="group" aria-label={t("board.news")} tabIndex={0}>
      <Saying lost={t("board.lost")}>
        {!dice && <ToldNotices told={game.told} />}
        {!me && game.told.length === 0 && !game.hasRoom && !game.linkIsForWatching && (
          <p>
            {isSignedIn ? t("board.begunWithout") : t("board.signedOut")}{" "}
            {!isSignedIn && <a href="/games/new">{t("board.ownGame")}</a>}
          </p>
        )}
        {me && !dice && game.passesDevice && (
          <p className={styles.pass}>
            <Avatar player={me} /> <Named text={t("table.pass", { name: nameOf(me) })} players={[me]} />
          </p>
        )}
        {me?.isHost &&
          (game.hasRoom || game.allSeats.length > game.seats.length) &&
          !dice &&
          !game.isPaused && (
            <div className={`paper ${styles.aside}`}>
              <p>
                {game.pace === "in-turn" && me.isToMove && me.turns.length > 0
                  ? t("open.lastCall")
                  : t("open.still")}
              </p>
              <a className="button" href="#invite">
                {t("lobby.invite")}
              </a>
            </div>
          )}
        {game.isPaused && me && <p>{t("open.paused")}</p>}
        {game.hasRealDice && me && <PadDice game={game} dice={dice} />}
        {me?.awayUntil && me.isToMove && <p>{t("holiday.ifYouMove")}</p>}
        {absent && (
          <div className={`paper ${styles.aside}`}>
            <p>
              {absent.isSuspended
                ? t("report.cannotPlay", { name: nameOf(absent) })
                : t("controls.absent", { name: nameOf(absent), days: IDLE_DAYS })}
            </p>
            <button className="button" form="go-on" name="seat" value={absent.number}>
              {t("controls.goOn", { name: nameOf(absent) })}
            </button>
          </div>
        )}
        <Departures seats={game.departed} />
        {cheer && <Cheer key={game.moveCount} text={joker ? undefined : cheer} />}
        {joker ? (
          <Joker key={joker.reason} joker={joker} />
        ) : game.hasRealDice && me ? null : game.latest.length > 0 ? (
          <LatestTurns game={game} lines={RULE_SETS[game.rules].categories.length > 13 ? 2 : 4} />
        ) : (
          me?.isToMove &&
          (dice !== undefined || game.wishesLuck) && (
            <p className="muted">{dice ? t("board.howTo") : t("board.goodLuck")}</p>
          )
        )}
        {me?.isNudged && <p>{t("board.nudged")}</p>}
      </Saying>
    </div>
  );
}
