import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { POLLS, TALK_TRIGGER } from "@/app/_live/poll-delay";
import { pollAgain } from "@/app/_live/schedule-polls";
import { isSubmitting } from "@/app/_live/submitting";
import type { BoardView } from "@/lib/words/board/view";
import type { Answer } from "./actions";

/** The stream tells of one move twice, as news of this game and of the visitor's games. One request answers both. */
const GATHER_MS = 15;
const TIMEOUT_MS = 10_000;
const RETRY_MS = 2000;

export function fetchTalk(): void {
  document.body.dispatchEvent(new Event(TALK_TRIGGER));
}

function catchUpOnTalk(lastMessage: number | undefined): void {
  if (lastMessage !== undefined && !document.getElementById(`said-${lastMessage}`)) fetchTalk();
}

/** Fetches the view whenever the page's polls are due, and has the talk fetched when the view tells of a message. True while that fails. */
export function useBoardPoll(gameId: string, view: BoardView, take: (answer: Answer) => void): boolean {
  const router = useRouter();
  const [isOffline, setIsOffline] = useState(false);

  const ask = useEffectEvent(async (): Promise<void> => {
    const response = await fetch(`/poll/games/${gameId}/board?stage=${view.stage}&seen=${view.stamp}`, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw new Error(`The board's poll answered ${response.status}`);
    // The talk's own request may have failed.
    if (response.status === 204) catchUpOnTalk(view.talk?.last);
    // Our own server's answer.
    if (response.status === 200) take({ view: (await response.json()) as BoardView });
    if (response.status !== 205) return;
    if (isSubmitting()) pollAgain();
    else router.refresh();
  });

  useEffect(() => {
    const mounted = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    function failed(): void {
      setIsOffline(true);
      setTimeout(pollAgain, RETRY_MS);
    }
    function askSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(() => void ask().then(() => setIsOffline(false), failed), GATHER_MS);
    }
    for (const { trigger } of [POLLS.game, POLLS.mine])
      document.body.addEventListener(trigger, askSoon, mounted);
    return () => {
      mounted.abort();
      clearTimeout(timer);
    };
  }, []);

  useEffect(() => catchUpOnTalk(view.talk?.last), [view.talk?.last]);
  return isOffline;
}
