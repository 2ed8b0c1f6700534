import type { ReactNode } from "react";
import { Field, Form } from "@/app/_ui/form";
import type { GameView } from "@/lib/play/view";
import { ago } from "@/lib/words/format";
import { scope } from "@/server/scope";
import { sayAction } from "./actions";
import styles from "./talk.module.css";

export function Talk({ game }: { game: GameView }): ReactNode {
  const now = scope().context.now();
  return (
    game.talk && (
      <section className={`paper stack ${styles.talk}`}>
        <h2>Table talk</h2>
        {/* Only additions are read out, and not the times as they tick on. */}
        <div role="log" aria-label="Messages" aria-relevant="additions">
          {game.talk.map(({ id, name, text, at }) => (
            <p key={id}>
              <small>
                <bdi>{name}</bdi>, {ago(at, now)}
              </small>
              <bdi>{text}</bdi>
            </p>
          ))}
        </div>
        <div id="say">
          <Form action={sayAction}>
            <input type="hidden" name="game" value={game.id} />
            <Field
              name="text"
              label="Message to the players"
              maxLength={280}
              autoComplete="off"
              enterKeyHint="send"
            />
            <button className="button">Send</button>
          </Form>
        </div>
      </section>
    )
  );
}
