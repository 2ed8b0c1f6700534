import { useState } from "react";
import { type Packed, unpack } from "@/app/_ui/packed";
import type { Answer } from "./actions";

/** Others' news takes away neither a question nor a hint. A notice lasts until there is something new to tell. */
function followedBy(shown: Answer, next: Answer): Answer {
  const isOvertaken = next.view.stage === shown.view.stage && next.view.version < shown.view.version;
  const view = isOvertaken ? shown.view : next.view;
  const stillHolds =
    view.moveCount === shown.view.moveCount &&
    (shown.said?.message?.kind !== "notice" || view.announcement === shown.view.announcement);
  return { view, said: next.said ?? (stillHolds ? shown.said : undefined) };
}

/** What the board shows: the newest of what the page, its actions and its polls have brought. */
export function useAnswer(given: Packed<Answer>): [shown: Answer, take: (answer: Answer) => void] {
  const [state, setState] = useState(() => ({ given, shown: unpack(given) }));
  if (state.given !== given) setState({ given, shown: followedBy(state.shown, unpack(given)) });
  // Only the page can change the stage, since it brings the setting too. An answer from before that comes too late.
  const take = (answer: Answer): void =>
    setState((now) =>
      answer.view.stage === now.shown.view.stage ? { ...now, shown: followedBy(now.shown, answer) } : now,
    );
  return [state.shown, take];
}
