import { hasRenderedSince, isSubmitting } from "./submitting";
import { type Poll, pollDelay, POLLS } from "./poll-delay";
import { subscribeToEvents } from "./subscribe";

const ACTIVITY = ["pointerdown", "keydown", "visibilitychange", "htmx:after:swap"];
const ALL_POLLS = ["mine", "game", "other"] as const;

const AGAIN = "poll-again";

/** For a poll of the page's game that is not htmx's, and has come to nothing. */
export function pollAgain(): void {
  document.dispatchEvent(new Event(AGAIN));
}

/** Triggers the fragments' polls, and calls `refresh` for news that no fragment can show. */
export function schedulePolls(gameId: string, refresh: () => void, signal: AbortSignal): void {
  /** The polls that have news to fetch. */
  const pending = new Set<Poll>();
  const sentAt = { mine: Date.now(), game: Date.now(), other: Date.now() };
  let isLive = false;
  let hasFailed = false;
  let lastActive = Date.now();

  function flush(): void {
    if (document.hidden || isSubmitting()) return;
    const now = Date.now();
    for (const poll of ALL_POLLS) {
      const isDue =
        (!isLive || hasFailed || poll === "other") &&
        now - sentAt[poll] >= pollDelay(POLLS[poll].every, now - lastActive);
      if (!pending.delete(poll) && !isDue) continue;
      sentAt[poll] = now;
      document.body.dispatchEvent(new Event(POLLS[poll].trigger));
    }
  }

  const timer = setInterval(flush, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  for (const type of ACTIVITY) document.addEventListener(type, () => (lastActive = Date.now()), { signal });

  document.addEventListener(AGAIN, () => pending.add("game"), { signal });

  let askedAt = 0;
  document.addEventListener("htmx:before:request", () => (askedAt = performance.now()), { signal });
  document.addEventListener(
    "changed",
    () => {
      // The question was about a page that has been overtaken, or is about to be.
      if (isSubmitting() || hasRenderedSince(askedAt)) for (const poll of ALL_POLLS) pending.add(poll);
      else refresh();
    },
    { signal },
  );

  // StreamEvent is told once, so a fragment that could not fetch it polls until it can.
  const failing = new Set<EventTarget | null>();
  document.addEventListener(
    "htmx:finally:request",
    ({ target, detail }: CustomEventInit<{ ctx: { response?: { status: number } } }> & Event) => {
      if ((detail?.ctx.response?.status ?? 500) < 400) failing.delete(target);
      else failing.add(target);
      hasFailed = [...failing].some((element) => element instanceof Node && element.isConnected);
    },
    { signal },
  );

  subscribeToEvents(
    gameId,
    (event) => {
      if (event === "open" || event === "lost") isLive = event === "open";
      // A new stream knows nothing of what happened before it.
      if (event === "open" || event === "mine") pending.add("mine");
      if (event === "open" || (typeof event === "object" && event.game === gameId)) pending.add("game");
      flush();
    },
    signal,
  );
}
