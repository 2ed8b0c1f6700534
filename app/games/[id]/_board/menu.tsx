import type { ReactNode } from "react";
import { LanguageMenu } from "@/app/_frame/language-menu";
import { PrivateLink } from "@/app/_guest/keep";
import { Icon } from "@/app/_ui/icon";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { Viewer } from "@/lib/accounts/sessions";
import { canResign, type GameView } from "@/lib/game-views/game-view";
import { SoundToggle } from "../_effects/sound-toggle";
import { AskFirst } from "../ask-first";
import { GameForm } from "../game-form";
import { LeagueLink } from "../league-link";
import { Seal, wordTerms } from "../terms";
import { AlertsButton } from "./alerts-button";
import styles from "./menu.module.css";
import { muteAction } from "./seat-actions";
import { alertsWords } from "./setting";

interface Props {
  readonly game: GameView;
  readonly viewer: Viewer | undefined;
  /** Absent where there is nobody to invite. */
  readonly inviteLabel?: string;
}

/** All that is rarely needed, apart from what concerns one player. */
export function Menu({ game, viewer, inviteLabel }: Props): ReactNode {
  const { t } = words();
  const { me } = game;
  const next = gamePath(game.id);
  return (
    <div className={styles.menu}>
      {inviteLabel && (
        <a className="item" href="#invite">
          <Icon name="share" />
          {inviteLabel}
        </a>
      )}
      {game.talk && !game.isMuted && (
        <AlertsButton className="item" gameId={game.id} said={alertsWords()}>
          <Icon name="bell" />
          {t("alerts.tellMe")}
        </AlertsButton>
      )}
      {game.talk && (
        <GameForm gameId={game.id} action={muteAction}>
          <button className="item" name="muted" value={game.isMuted ? "no" : "yes"}>
            <Icon name={game.isMuted ? "bell" : "mute"} />
            {game.isMuted ? t("controls.unmute") : t("controls.mute")}
          </button>
        </GameForm>
      )}
      <SoundToggle turnOn={t("controls.soundOn")} turnOff={t("controls.soundOff")} />
      {me?.role === "guest" && <PrivateLink className="item" />}
      {viewer?.isGuest !== false && (
        <a className="item" href={withQuery(viewer ? "/sign-up" : "/sign-in", { next })}>
          <Icon name="person" />
          {viewer ? t("shell.signUp") : t("signIn.title")}
        </a>
      )}
      <LeagueLink game={game} className="item" />
      <details>
        <summary className="item">
          <Icon name="lock" />
          {t("board.rulesAndDice")}
        </summary>
        <p>
          {wordTerms(game)} <a href="/rules">{t("rules.title")}</a>
        </p>
        {game.pace === "own-pace" && (
          <p>{me && !me.out ? t("board.hiddenFromMe") : t("board.hiddenFromWatchers")}</p>
        )}
        <Seal game={game} />
      </details>
      <LanguageMenu className="item" />
      {game.canCancel && (
        <AskFirst gameId={game.id} step="cancel" className="item">
          <Icon name="flag" />
          {t("lobby.cancel")}
        </AskFirst>
      )}
      {canResign(game) && (
        <form action={`${next}/resign`}>
          <button className="item">
            <Icon name="flag" />
            {t("controls.resign")}
          </button>
        </form>
      )}
    </div>
  );
}
