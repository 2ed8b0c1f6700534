"use client";

import type { ComponentProps, ReactNode } from "react";
import { HtmxContainer } from "@/app/_live/htmx-container";
import { ButtonForm } from "@/app/_ui/button-form";
import { Field, Form } from "@/app/_ui/form";

export interface ConversationProps {
  /** The field that names the game or the club. */
  readonly place: readonly [name: "game" | "club", id: string];
  readonly once: string;
  /** The messages as HTML, which htmx keeps up to date. */
  readonly log: string;
  readonly maxLength: number;
  readonly reactions: readonly string[];
  /** Why there are only reactions, and the button that allows more unless the visitor has. */
  readonly strangers?: readonly [why: string, allow?: string];
  readonly said: Readonly<Record<"title" | "label" | "send", string>> & { readonly silenced?: string };
}

interface Actions {
  readonly sayAction: ComponentProps<typeof Form>["action"];
  readonly reactAction: ComponentProps<typeof ButtonForm>["action"];
}

/** The messages, and the ways to add one. */
export function Conversation({
  place,
  once,
  log,
  maxLength,
  reactions,
  strangers,
  said,
  sayAction,
  reactAction,
}: ConversationProps & Actions): ReactNode {
  const hidden = (
    <>
      <input type="hidden" name={place[0]} value={place[1]} />
      <input type="hidden" name="once" value={once} />
    </>
  );
  return (
    <div className="talk">
      <div className="talk-messages" tabIndex={0} role="group" aria-label={said.title}>
        <HtmxContainer html={log} />
      </div>
      {said.silenced ? (
        <p id="say" className="notice">
          {said.silenced}
        </p>
      ) : (
        <div id="say" className="stack">
          <ButtonForm action={reactAction} className="talk-reactions">
            {hidden}
            {reactions.map((text) => (
              <button key={text} name="text" value={text}>
                {text}
              </button>
            ))}
          </ButtonForm>
          {strangers ? (
            <ButtonForm action={reactAction} className="talk-strangers">
              {hidden}
              <p>{strangers[0]}</p>
              {strangers[1] && (
                <button className="button" name="allow">
                  {strangers[1]}
                </button>
              )}
            </ButtonForm>
          ) : (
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
          )}
        </div>
      )}
    </div>
  );
}
