import type { ReactNode } from "react";
import { Named } from "@/app/_ui/named";
import { ToldNotices } from "@/app/_ui/told";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import type { Headline } from "@/lib/words/headline";
import { Talk } from "../_talk/talk";
import { AskFirst } from "../ask-first";
import { GameForm } from "../game-form";
import { GuestHelp } from "../guest-help";
import { botOptions, Commitment, wordTerms } from "../terms";
import { addBotAction, leaveAction, startAction } from "./actions";
import { seatValue } from "./forms";
import { Invite } from "./invite";
import { Join } from "./join";
import styles from "./lobby.module.css";
import { Seats } from "./seats";

export function Lobby({
  game,
  headline,
  origin,
}: {
  game: GameView;
  headline: Headline;
  origin: string;
}): ReactNode {
  const { t, nameOf } = words();
  const starter = game.seats[game.starter ?? -1];
  return (
    <>
      <div>
        <h1 tabIndex={-1}>
          <Named text={headline.main} players={game.seats} />
        </h1>
        <small>{wordTerms(game)}</small>
      </div>
      <ToldNotices told={game.told} />
      {game.me ? (
        game.hasRoom && (
          <section id="invite" className="paper stack">
            <h2>{t("lobby.inviteTitle")}</h2>
            <Invite game={game} link={origin + gamePath(game.id)} />
          </section>
        )
      ) : (
        <Join game={game} />
      )}
      <section className="paper stack">
        <h2>{headline.detail}</h2>
        <Seats game={game} />
        {game.me?.isHost && game.hasRoom && <AddBot game={game} />}
        {game.me?.isHost ? (
          <HostControls game={game} />
        ) : game.isOpen ? (
          <a className="quiet" href={withQuery(gamePath(game.id), { watch: "yes" })}>
            {t("lobby.watch")}
          </a>
        ) : (
          <p className="muted">
            {starter ? (
              <Named text={t("lobby.starts", { name: nameOf(starter) })} players={[starter]} />
            ) : (
              t("lobby.lotStarts")
            )}
          </p>
        )}
      </section>
      <Talk game={game} />
      <div className="row">
        <a className="button without-script" href={gamePath(game.id)}>
          {t("lobby.check")}
        </a>
        {game.canCancel ? (
          <AskFirst gameId={game.id} step="cancel">
            {t("lobby.cancel")}
          </AskFirst>
        ) : (
          (game.me ?? game.isInvited) && (
            <GameForm gameId={game.id} action={leaveAction}>
              <button className="button">{game.isInvited ? t("lobby.decline") : t("lobby.leave")}</button>
            </GameForm>
          )
        )}
      </div>
      <GuestHelp game={game} />
      <Commitment game={game} />
    </>
  );
}

function AddBot({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  return (
    <GameForm gameId={game.id} action={addBotAction} className={styles.picker}>
      <input type="hidden" name="seats" value={game.seats.length} />
      <label htmlFor="level">{t("lobby.bot")}</label>
      <select id="level" name="level" defaultValue="steady">
        {botOptions().map(([level, label]) => (
          <option key={level} value={level}>
            {label}
          </option>
        ))}
      </select>
      <button className="button">{t("lobby.addBot")}</button>
    </GameForm>
  );
}

function HostControls({ game }: { game: GameView }): ReactNode {
  const { t, nameOf } = words();
  const hasCompany = game.seats.some((seat) => !seat.isHost && !seat.isInvited);
  const starter = game.seats[game.starter ?? -1];
  const picked = starter ? seatValue(starter) : "";
  return (
    <GameForm gameId={game.id} action={startAction} className="stack">
      <div className={styles.picker}>
        <label htmlFor="starter">{t("lobby.starter")}</label>
        <select key={picked} id="starter" name="starter" defaultValue={picked}>
          <option value="">{t("lobby.byLot")}</option>
          {game.seats.map((seat) => (
            <option key={seatValue(seat)} value={seatValue(seat)}>
              {nameOf(seat)}
            </option>
          ))}
        </select>
        <button className="button" name="save" value="starter">
          {t("lobby.save")}
        </button>
      </div>
      <p className="muted">{hasCompany ? t("lobby.startEarly") : t("lobby.startAlone")}</p>
      <button className={hasCompany ? "primary" : "button"}>{t("lobby.start")}</button>
    </GameForm>
  );
}
