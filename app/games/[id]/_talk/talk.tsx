import type { ReactNode } from "react";
import { Fragment } from "@/app/_live/fragment";
import { Field, Form } from "@/app/_ui/form";
import { Icon } from "@/app/_ui/icon";
import { Once } from "@/app/_ui/once";
import { gamePath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { GameForm } from "../game-form";
import { reactAction, sayAction } from "./actions";
import { AnchorLink } from "./anchor-link";
import { MESSAGE_LENGTH } from "./forms";
import { TalkLog } from "./talk-log";
import styles from "./talk.module.css";

const REACTIONS = ["👏", "😮", "😂", "😭", "🍀"];

export async function Talk({ game }: { game: GameView }): Promise<ReactNode> {
  const { t } = words();
  const { viewer } = await visit();
  const report = viewer &&
    game.seats.some(({ isMe, role }) => !isMe && (role === "account" || role === "guest")) && (
      <a className="quiet small-print" href={withQuery("/report", { game: game.id })}>
        {game.talk ? t("report.link") : t("report.nameLink")}
      </a>
    );
  if (!game.talk) return report;
  return (
    <section id="talk" className={`paper stack ${styles.talk}`}>
      <header>
        <h2>{t("talk.title")}</h2>
        {game.status === "playing" && <a href="#turn">{t("talk.back")}</a>}
      </header>
      <Fragment>
        <TalkLog game={game} />
      </Fragment>
      {viewer?.silencedAt ? (
        <p id="say" className="notice">
          {t("refusal.silenced")}
        </p>
      ) : (
        <div id="say" className="stack">
          <GameForm gameId={game.id} action={reactAction} className={styles.reactions}>
            {REACTIONS.map((text) => (
              <button key={text} name="text" value={text}>
                {text}
              </button>
            ))}
          </GameForm>
          <Form action={sayAction}>
            <input type="hidden" name="game" value={game.id} />
            <Once />
            <Field
              name="text"
              label={t("talk.label")}
              maxLength={MESSAGE_LENGTH}
              autoComplete="off"
              enterKeyHint="send"
            />
            <button className="button">{t("talk.send")}</button>
          </Form>
        </div>
      )}
      {report}
    </section>
  );
}

/** Its mark follows the log by CSS, since htmx changes only that. */
export function TalkLink({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  const hasUnread = game.talk?.some(({ isUnread }) => isUnread);
  return (
    <AnchorLink
      className={`button ${styles.link}`}
      anchor="#talk"
      path={hasUnread ? withQuery(gamePath(game.id), { talk: "read" }) : ""}
    >
      <Icon name="talk" />
      <span className="spoken">{t("talk.title")}</span>
      <b>
        <span className="spoken">{t("talk.unread")}</span>
      </b>
    </AnchorLink>
  );
}
