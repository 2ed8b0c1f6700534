import type { ReactNode } from "react";
import { Named } from "@/app/_ui/named";
import { Once } from "@/app/_ui/once";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { lastDay } from "@/app/holiday/last-day";
import type { Viewer } from "@/lib/accounts/sessions";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { type GameView, seatInPlay } from "@/lib/game-views/game-view";
import type { Headline } from "@/lib/words/headline";
import { Invite, OpenTable } from "../_lobby/invite";
import { Talk } from "../_talk/talk";
import { GuestHelp } from "../guest-help";
import { LeagueLink } from "../league-link";
import { Commitment, wordTerms } from "../terms";
import { Away } from "./away";
import styles from "./board.module.css";
import { Chances } from "./chances";
import { Departures } from "./departures";
import { Pad } from "./pad";
import { Players } from "./players";
import { columnsOf, Scorecard } from "./scorecard";
import { SeatControls } from "./seat-controls";
import { Strip } from "./strip";
import { Tray } from "./tray";
import { TurnForm } from "./turn-form";
import { UnlessAway } from "./turn-state";

/** Whose turn it is, for the header. The dice are on the table to see, so their part is only spoken. */
export function Status({
  game,
  headline,
  timeZone,
}: {
  game: GameView;
  headline: Headline;
  timeZone?: string;
}): ReactNode {
  const { t, duration } = words();
  const seat = seatInPlay(game);
  const rounds = RULE_SETS[game.rules].categories.length;
  const round = seat ? t("board.round", { round: game.round, rounds }) : headline.detail;
  // A phone has no room for both.
  const detail = seat?.awayUntil ? t("holiday.status", { day: lastDay(seat.awayUntil, timeZone) }) : round;
  return (
    <div className={styles.status}>
      <h1 tabIndex={-1} data-mine={game.me?.isToMove || undefined}>
        <UnlessAway otherwise={t("trouble.heading")}>
          <Named text={headline.main} players={game.seats} />
          <span className="spoken">{`: ${headline.detail}`}</span>
        </UnlessAway>
      </h1>
      <p>
        <span>{detail}</span>
        {!seat?.awayUntil && seat?.dueAt && (
          <strong>{t("home.timeLeft", { time: duration(seat.dueAt - game.now) })}</strong>
        )}
      </p>
    </div>
  );
}

export function Board({
  game,
  viewer,
  origin,
  nextGame,
}: {
  game: GameView;
  viewer?: Viewer;
  origin: string;
  nextGame?: string;
}): ReactNode {
  const { t, inTimeZone } = words();
  const { me } = game;
  const dueAt = seatInPlay(game)?.dueAt;
  const isPad = game.hasRealDice && me !== undefined;
  const link = origin + gamePath(game.id);
  const isSignedIn = viewer !== undefined;
  return (
    <div id="turn" className={styles.frame}>
      <div
        className={styles.board}
        data-rows={RULE_SETS[game.rules].categories.filter(({ face }) => !face).length}
      >
        <TurnForm className={styles.turn} enterKey={isPad ? "enter" : undefined}>
          <input type="hidden" name="game" value={game.id} />
          {me && <input type="hidden" name="moveCount" value={game.moveCount} />}
          <Once />
          <Players seats={columnsOf(game)} />
          <Scorecard game={game} />
          <Strip game={game} isSignedIn={isSignedIn} />
          {isPad ? <Pad game={game} /> : <Tray game={game} isSignedIn={isSignedIn} nextGame={nextGame} />}
        </TurnForm>
        <div className={`stack ${styles.rest}`}>
          {game.isOpen && me && <OpenTable game={game} link={link} />}
          <LeagueLink game={game} />
          <Chances game={game} />
          <Talk game={game} />
          {game.linkIsForWatching && me && <Invite game={game} link={link} />}
          {me ? (
            <SeatControls game={game} me={me} />
          ) : (
            <a className="quiet without-script" href={gamePath(game.id)}>
              {t("board.check")}
            </a>
          )}
          <GuestHelp game={game} />
          <Departures seats={game.seats.filter((seat) => !game.departed.includes(seat))} />
          <Away game={game} timeZone={viewer?.timeZone} />
          {dueAt && (
            <small>{t("board.until", { moment: inTimeZone(dueAt, "moment", viewer?.timeZone) })}</small>
          )}
          {game.pace === "own-pace" && (
            <small>{me && !me.out ? t("board.hiddenFromMe") : t("board.hiddenFromWatchers")}</small>
          )}
          <small>{wordTerms(game)}</small>
          <Commitment game={game} />
        </div>
      </div>
    </div>
  );
}
