"use client";

import { createContext, type ReactNode, type SubmitEvent, use, useEffect, useState } from "react";
import { pollHealth } from "@/app/_live/poll-health";
import { useSender } from "@/app/_ui/use-sender";
import { moveAction } from "./actions";

/** What a hint or a question points at: dice by their position, or a box. */
export interface Marks {
  readonly dice?: readonly number[];
  readonly category?: string;
}

interface Feedback {
  readonly marks: Marks;
  /** Shown in place of the news. */
  readonly message: ReactNode;
}

interface TurnState extends Feedback {
  /** Changes with each of the player's own moves. */
  readonly step: string;
  /** The form that is on its way to the server. */
  readonly sending?: FormData;
  /** The last form got no answer, and "away" means that the server gives none at all. */
  readonly trouble?: "lost" | "away";
  readonly send: (event: SubmitEvent<HTMLFormElement>) => void;
}

const TurnContext = createContext<TurnState>({ step: "", marks: {}, message: null, send: () => undefined });

export function useTurn(): TurnState {
  return use(TurnContext);
}

interface Props {
  readonly step: string;
  /** What the player's own action has to say, if this page is its answer. */
  readonly said?: Feedback;
  readonly children: ReactNode;
}

const NOTHING: Feedback = { marks: {}, message: null };

/** Sends moves without giving the page up when one fails, and keeps what was said while others' news renders it again. */
export function TurnProvider({ step, said, children }: Props): ReactNode {
  const [kept, keep] = useState({ step, said });
  if (kept.step !== step || (said && kept.said !== said)) keep({ step, said });
  const [trouble, setTrouble] = useState<TurnState["trouble"]>();
  const sender = useSender(() => setTrouble("lost"));
  const { sending } = sender;

  useEffect(
    () => (trouble ? pollHealth((isUp) => setTrouble(isUp ? "lost" : "away")) : undefined),
    [trouble],
  );
  useEffect(() => () => setTrouble(undefined), [step]);

  function send(event: SubmitEvent<HTMLFormElement>): void {
    setTrouble(undefined);
    sender.send(event, moveAction);
  }

  return (
    <TurnContext value={{ ...(kept.said ?? NOTHING), step, sending, trouble, send }}>{children}</TurnContext>
  );
}

export function UnlessAway({ otherwise, children }: { otherwise: string; children: ReactNode }): ReactNode {
  return useTurn().trouble === "away" ? <span>{otherwise}</span> : children;
}

/** The line between card and dice: a problem, or else what an action said, or else the news. */
export function Saying({ lost, children }: { lost: string; children: ReactNode }): ReactNode {
  const { trouble, message } = useTurn();
  return trouble ? (
    <p className="notice" role="alert">
      {lost}
    </p>
  ) : (
    (message ?? children)
  );
}
