import type { ReactNode } from "react";
import { Fragment } from "@/app/_live/fragment";
import { Field, Form } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { GameForm } from "../game-form";
import { reactAction, sayAction } from "./actions";
import { MESSAGE_LENGTH } from "./forms";
import { TalkLog } from "./talk-log";
import styles from "./talk.module.css";

const REACTIONS = ["👏", "😮", "😂", "😭", "🍀"];

/** The talk as a part of a page, for every stage but the board. */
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
    <section id="talk" className="paper stack">
      <h2>{t("talk.title")}</h2>
      <Conversation game={game} isSilenced={Boolean(viewer?.silencedAt)} />
      {report}
    </section>
  );
}

/** The messages, and the ways to add one. */
export function Conversation({
  game,
  isSilenced,
  isOnBoard,
}: {
  game: GameView;
  isSilenced: boolean;
  isOnBoard?: boolean;
}): ReactNode {
  const { t } = words();
  return (
    <div className={styles.talk}>
      <div className={styles.messages} tabIndex={0} role="group" aria-label={t("talk.title")}>
        <Fragment>
          <TalkLog game={game} isOnBoard={isOnBoard} />
        </Fragment>
      </div>
      {isSilenced ? (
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
    </div>
  );
}
