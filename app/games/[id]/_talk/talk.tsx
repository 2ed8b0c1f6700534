import type { ReactNode } from "react";
import { Fragment } from "@/app/_live/fragment";
import { Field, Form } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/play/view";
import { sayAction } from "./actions";
import { MESSAGE_LENGTH } from "./forms";
import { TalkLog } from "./talk-log";
import styles from "./talk.module.css";

export function Talk({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  return (
    game.talk && (
      <section className={`paper stack ${styles.talk}`}>
        <h2>{t("talk.title")}</h2>
        <Fragment>
          <TalkLog game={game} />
        </Fragment>
        <div id="say">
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
      </section>
    )
  );
}
