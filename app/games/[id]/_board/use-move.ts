import { type SubmitEvent, useEffect, useState } from "react";
import { pollHealth } from "@/app/_live/poll-health";
import { feel } from "@/app/_ui/feel";
import { unpack } from "@/app/_ui/packed";
import { useSender } from "@/app/_ui/use-sender";
import type { BoardView } from "@/lib/words/board/view";
import { type Answer, moveAction } from "./actions";

export interface Moving {
  /** The form that is on its way to the server. */
  readonly sending?: FormData;
  readonly isRolling: boolean;
  /** The last form got no answer, and "away" means that the server gives none at all. */
  readonly trouble?: "lost" | "away";
  readonly send: (event: SubmitEvent<HTMLFormElement>) => void;
}

function isRoll(fields: FormData): boolean {
  return !["category", "confirm", "dismiss", "hint", "dice"].some((name) => fields.has(name));
}

/** Sends the form of a turn, without giving the page up when that fails. */
export function useMove({ stage, moveCount }: BoardView, take: (answer: Answer) => void): Moving {
  const [trouble, setTrouble] = useState<Moving["trouble"]>();
  const sender = useSender(
    () => setTrouble("lost"),
    (form) => form.get("moveCount") !== String(moveCount),
  );
  const { sending } = sender;

  useEffect(
    () => (trouble ? pollHealth((isUp) => setTrouble(isUp ? "lost" : "away")) : undefined),
    [trouble],
  );
  useEffect(() => () => setTrouble(undefined), [moveCount]);

  function send(event: SubmitEvent<HTMLFormElement>): void {
    setTrouble(undefined);
    sender.send(event, async (form) => {
      feel(isRoll(form) ? "roll" : "tap");
      form.set("stage", stage);
      const answer = await moveAction(form);
      if (answer) take(unpack(answer));
    });
  }

  return { sending, isRolling: sending !== undefined && isRoll(sending), trouble, send };
}
