"use client";

import type { ReactNode } from "react";
import { HtmxContainer } from "@/app/_live/htmx-container";
import { ButtonForm } from "@/app/_ui/button-form";
import { Field, Form } from "@/app/_ui/form";
import { reactAction, sayAction } from "./actions";
import styles from "./talk.module.css";

const REACTIONS = ["👏", "😮", "😂", "😭", "🍀"];

export interface ConversationProps {
  readonly gameId: string;
  readonly once: string;
  /** The messages as HTML, which htmx keeps up to date. */
  readonly log: string;
  readonly maxLength: number;
  readonly said: Readonly<Record<"title" | "label" | "send", string>> & { readonly silenced?: string };
}

/** The messages, and the ways to add one. */
export function Conversation({ gameId, once, log, maxLength, said }: ConversationProps): ReactNode {
  const hidden = (
    <>
      <input type="hidden" name="game" value={gameId} />
      <input type="hidden" name="once" value={once} />
    </>
  );
  return (
    <div className={styles.talk}>
      <div className={styles.messages} tabIndex={0} role="group" aria-label={said.title}>
        <HtmxContainer html={log} />
      </div>
      {said.silenced ? (
        <p id="say" className="notice">
          {said.silenced}
        </p>
      ) : (
        <div id="say" className="stack">
          <ButtonForm action={reactAction} className={styles.reactions}>
            {hidden}
            {REACTIONS.map((text) => (
              <button key={text} name="text" value={text}>
                {text}
              </button>
            ))}
          </ButtonForm>
          <Form action={sayAction}>
            {hidden}
            <Field
              name="text"
              label={said.label}
              maxLength={maxLength}
              autoComplete="off"
              enterKeyHint="send"
            />
            <button className="button">{said.send}</button>
          </Form>
        </div>
      )}
    </div>
  );
}
