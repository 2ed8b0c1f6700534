import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Field, Form } from "@/app/_ui/form";
import { Named } from "@/app/_ui/named";
import { ToldNotices } from "@/app/_ui/told";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/play/view";
import type { Headline } from "@/lib/words/headline";
import { Talk } from "../_talk/talk";
import { GameForm } from "../game-form";
import { LuckyPhrase } from "../lucky-phrase";
import { PlayerName } from "../player-name";
import { ShareLink } from "../share-link";
import { botOptions, Commitment, termsOf } from "../terms";
import {
  addBotAction,
  cancelAction,
  inviteAction,
  joinAction,
  leaveAction,
  removePlayerAction,
  startAction,
} from "./actions";
import { seatValue } from "./forms";
import styles from "./lobby.module.css";
import { QrCode } from "./qr-code";

export function Lobby({
  game,
  headline,
  isSignedIn,
  origin,
}: {
  game: GameView;
  headline: Headline;
  isSignedIn: boolean;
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
        <p className="muted">{termsOf(game).join(" · ")}</p>
      </div>
      <ToldNotices told={game.told} />
      {game.me?.isInvited === false ? (
        hasFreeSeat(game) && <Invite game={game} link={origin + gamePath(game.id)} />
      ) : (
        <Join game={game} isSignedIn={isSignedIn} />
      )}
      <section className="paper stack">
        <h2>{headline.detail}</h2>
        <Seats game={game} />
        {game.me?.isHost && hasFreeSeat(game) && <AddBot game={game} />}
        {game.me?.isHost ? (
          <HostControls game={game} />
        ) : (
          <p className="muted">
            {starter ? t("lobby.starts", { name: nameOf(starter) }) : t("lobby.lotStarts")}
          </p>
        )}
      </section>
      <Talk game={game} />
      <div className="row">
        <a className="button without-script" href={gamePath(game.id)}>
          {t("lobby.check")}
        </a>
        {game.me && (
          <GameForm gameId={game.id} action={game.me.isHost ? cancelAction : leaveAction}>
            <button className="button">
              {game.me.isHost ? t("lobby.cancel") : game.me.isInvited ? t("lobby.decline") : t("lobby.leave")}
            </button>
          </GameForm>
        )}
      </div>
      <Commitment game={game} />
    </>
  );
}

function hasFreeSeat(game: GameView): boolean {
  return game.seats.length < game.size;
}

function Invite({ game, link }: { game: GameView; link: string }): ReactNode {
  const { t } = words();
  return (
    <section className={`paper ${styles.invite}`}>
      <div className="stack">
        <h2>{t("lobby.inviteTitle")}</h2>
        <ShareLink link={link} label={t("lobby.link")} title={t("share.title")} />
        {game.me?.isHost && (
          <Form action={inviteAction}>
            <input type="hidden" name="game" value={game.id} />
            <Field name="invite" label={t("lobby.byName")} autoCapitalize="none" autoComplete="off" />
            <button className="button">{t("lobby.invite")}</button>
          </Form>
        )}
      </div>
      <QrCode text={link} />
    </section>
  );
}

function Join({ game, isSignedIn }: { game: GameView; isSignedIn: boolean }): ReactNode {
  const { t } = words();
  const next = gamePath(game.id);
  if (game.told.some(({ kind }) => kind === "removed"))
    return (
      <a className="primary" href="/games/new">
        {t("board.ownGame")}
      </a>
    );
  if (!game.me && !hasFreeSeat(game)) {
    return (
      <p className="paper">
        {t("lobby.kept")}{" "}
        {!isSignedIn && <a href={withQuery("/sign-in", { next })}>{t("lobby.keptSignIn")}</a>}
      </p>
    );
  }
  return (
    <section className="paper stack">
      <p>
        {t("lobby.pitch")} <a href="/rules">{t("rules.title")}</a>
      </p>
      {isSignedIn ? (
        <Form action={joinAction}>
          <input type="hidden" name="game" value={game.id} />
          <LuckyPhrase label={t("lobby.phrase")} hint={t("lobby.phraseHint")} />
          <button className="primary">{t("lobby.join")}</button>
        </Form>
      ) : (
        <div className="row">
          <a className="primary" href={withQuery("/sign-up", { next })}>
            {t("lobby.signUp")}
          </a>
          <a className="button" href={withQuery("/sign-in", { next })}>
            {t("lobby.signIn")}
          </a>
        </div>
      )}
    </section>
  );
}

function Seats({ game }: { game: GameView }): ReactNode {
  const { t, nameOf } = words();
  return (
    <ol className={styles.seats}>
      {game.seats.map((seat) => (
        <li key={seat.name ?? seat.number}>
          <Avatar player={seat} />
          <span>
            <PlayerName seat={seat} />{" "}
            <small>
              {[
                seat.isHost && t("lobby.host"),
                seat.isMe && t("lobby.you"),
                seat.isInvited && t("lobby.invited"),
              ]
                .filter(Boolean)
                .join(", ")}
            </small>
          </span>
          {game.me?.isHost && !seat.isHost && (
            <GameForm gameId={game.id} action={removePlayerAction}>
              <button
                className="button"
                name="player"
                value={seatValue(seat)}
                aria-label={t("lobby.removeLabel", { name: nameOf(seat) })}
              >
                {t("lobby.remove")}
              </button>
            </GameForm>
          )}
        </li>
      ))}
      {Array.from({ length: game.size - game.seats.length }, (_, index) => (
        <li key={index} className="muted">
          {t("lobby.free")}
        </li>
      ))}
    </ol>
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
