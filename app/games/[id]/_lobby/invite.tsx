import type { ReactNode } from "react";
import { Field, Form } from "@/app/_ui/form";
import { LinkReach } from "@/app/_ui/link-reach";
import { Named } from "@/app/_ui/named";
import { ShareLink } from "@/app/_ui/share-link";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { GameForm } from "../game-form";
import { closeTableAction, inviteAction } from "./actions";
import styles from "./lobby.module.css";
import { QrCode } from "./qr-code";
import { Seats } from "./seats";

export function Invite({ game, link }: { game: GameView; link: string }): ReactNode {
  const { t } = words();
  return (
    <div className={styles.invite}>
      <div className="stack">
        <ShareLink link={link} label={t("lobby.link")} title={t("share.title")} />
        <LinkReach />
        {game.isHost && game.hasRoom && (
          <Form action={inviteAction}>
            <input type="hidden" name="game" value={game.id} />
            <Field name="invite" label={t("lobby.byName")} autoCapitalize="none" autoComplete="off" />
            <button className="button">{t("lobby.invite")}</button>
          </Form>
        )}
      </div>
      <QrCode text={link} />
    </div>
  );
}

/** While a table is open: its link, and for the host, who has sat down and the way to close it. */
export function OpenTable({ game, link }: { game: GameView; link: string }): ReactNode {
  const { t, listOf, nameOf } = words();
  const { expected } = game;
  return (
    <div className="stack">
      {expected.length === 0 && game.hasRoom && <Invite game={game} link={link} />}
      {game.canClose && (
        <section className="stack">
          <h3>{t("open.who")}</h3>
          <Seats game={game} />
          <small>
            {game.hasRoom && t(`open.${game.pace}`)}{" "}
            {expected.length > 0 && (
              <Named
                text={t("open.dropsInvited", { names: listOf(expected.map(nameOf)) })}
                players={expected}
              />
            )}
          </small>
          <GameForm gameId={game.id} action={closeTableAction} className="stack">
            <button className="button">{t("open.close")}</button>
          </GameForm>
        </section>
      )}
      {expected.length > 0 && <Invite game={game} link={link} />}
    </div>
  );
}
