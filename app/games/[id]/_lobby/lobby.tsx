import type { ReactNode } from "react";
import { Field, Form } from "@/app/_ui/form";
import { gamePath, withQuery } from "@/app/_web/paths";
import type { GameView } from "@/lib/play/view";
import { scope } from "@/server/scope";
import { Talk } from "../_talk/talk";
import { GameForm } from "../game-form";
import type { Headline } from "@/lib/words/headline";
import { LuckyPhrase } from "../lucky-phrase";
import { PlayerName } from "../player-name";
import { BOT_OPTIONS, Commitment, termsOf } from "../terms";
import {
  addBotAction,
  cancelAction,
  inviteAction,
  joinAction,
  leaveAction,
  removePlayerAction,
  startAction,
} from "./actions";

import styles from "./lobby.module.css";

import { QrCode } from "./qr-code";
import { ShareButtons } from "./share-buttons";

export function Lobby({
  game,
  headline,
  isSignedIn,
}: {
  game: GameView;
  headline: Headline;
  isSignedIn: boolean;
}): ReactNode {
  return (
    <>
      <div>
        <h1 tabIndex={-1}>{headline.main}</h1>
        <p className="muted">{termsOf(game).join(" · ")}</p>
      </div>
      {game.me?.isInvited === false ? (
        hasFreeSeat(game) && <Invite game={game} />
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
            {game.seats[game.starter ?? -1]?.name ?? "A player drawn by lot"} starts, once every seat is
            taken.
          </p>
        )}
      </section>
      <Talk game={game} />
      <div className="row">
        <a className="button without-script" href={gamePath(game.id)}>
          Check for news
        </a>
        {game.me && (
          <GameForm gameId={game.id} action={game.me.isHost ? cancelAction : leaveAction}>
            <button className="button">
              {game.me.isHost ? "Cancel game" : game.me.isInvited ? "Decline" : "Leave game"}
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

function Invite({ game }: { game: GameView }): ReactNode {
  const link = scope().origin + gamePath(game.id);
  return (
    <section className={`paper ${styles.invite}`}>
      <div className="stack">
        <h2>Invite your friends</h2>
        <label htmlFor="link">Send them this link, or let them scan the code.</label>
        <input id="link" readOnly value={link} />
        <ShareButtons link={link} />
        {game.me?.isHost && (
          <Form action={inviteAction}>
            <input type="hidden" name="game" value={game.id} />
            <Field name="invite" label="Or invite by username" autoCapitalize="none" autoComplete="off" />
            <button className="button">Invite</button>
          </Form>
        )}
      </div>
      <QrCode text={link} />
    </section>
  );
}

function Join({ game, isSignedIn }: { game: GameView; isSignedIn: boolean }): ReactNode {
  const next = gamePath(game.id);
  if (!game.me && !hasFreeSeat(game)) {
    return (
      <p className="paper">
        The remaining seats are kept for those who were invited by name.{" "}
        {!isSignedIn && <a href={withQuery("/sign-in", { next })}>Sign in if one is yours.</a>}
      </p>
    );
  }
  return (
    <section className="paper stack">
      <p>
        Roll five dice, fill your card, and take each turn whenever it suits you.{" "}
        <a href="/rules">How to play</a>
      </p>
      {isSignedIn ? (
        <Form action={joinAction}>
          <input type="hidden" name="game" value={game.id} />
          <LuckyPhrase />
          <button className="primary">Join game</button>
        </Form>
      ) : (
        <div className="row">
          <a className="primary" href={withQuery("/sign-up", { next })}>
            Sign up to join
          </a>
          <a className="button" href={withQuery("/sign-in", { next })}>
            I have an account
          </a>
        </div>
      )}
    </section>
  );
}

function Seats({ game }: { game: GameView }): ReactNode {
  return (
    <ol className={styles.seats}>
      {game.seats.map((seat) => (
        <li key={seat.name}>
          <span>
            <PlayerName seat={seat} />{" "}
            <small>
              {[seat.isHost && "host", seat.isMe && "you", seat.isInvited && "invited"]
                .filter(Boolean)
                .join(", ")}
            </small>
          </span>
          {game.me?.isHost && !seat.isHost && (
            <GameForm gameId={game.id} action={removePlayerAction}>
              <button className="button" name="player" value={seat.name} aria-label={`Remove ${seat.name}`}>
                Remove
              </button>
            </GameForm>
          )}
        </li>
      ))}
      {Array.from({ length: game.size - game.seats.length }, (_, index) => (
        <li key={index} className="muted">
          Free seat
        </li>
      ))}
    </ol>
  );
}

function AddBot({ game }: { game: GameView }): ReactNode {
  return (
    <GameForm gameId={game.id} action={addBotAction} className={styles.picker}>
      <input type="hidden" name="seats" value={game.seats.length} />
      <label htmlFor="level">Fill a seat with a bot</label>
      <select id="level" name="level" defaultValue="steady">
        {BOT_OPTIONS.map(([level, label]) => (
          <option key={level} value={level}>
            {label}
          </option>
        ))}
      </select>
      <button className="button">Add bot</button>
    </GameForm>
  );
}

function HostControls({ game }: { game: GameView }): ReactNode {
  const hasCompany = game.seats.some((seat) => !seat.isHost && !seat.isInvited);
  const picked = game.seats[game.starter ?? -1]?.name ?? "";
  return (
    <GameForm gameId={game.id} action={startAction} className="stack">
      <div className={styles.picker}>
        <label htmlFor="starter">Who starts</label>
        <select key={picked} id="starter" name="starter" defaultValue={picked}>
          <option value="">Drawn by lot</option>
          {game.seats.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <button className="button" name="save" value="starter">
          Save
        </button>
      </div>
      <p className="muted">
        The game starts by itself when it is full. You can also start now
        {hasCompany ? ", with those who are here" : " and play alone"}.
      </p>
      <button className={hasCompany ? "primary" : "button"}>Start game</button>
    </GameForm>
  );
}
