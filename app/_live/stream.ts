/** What a page is told: that it is live or must poll, that the stream is still there, or that one of the viewer's games or the one with this id has changed. */
export type News = "open" | "lost" | "beat" | "mine" | { readonly game: string };

/** The game that a visible page shows, "" for any other visible page, and null for one that is hidden or gone. */
export type Wish = string | null;

/** The server sends something every 25 seconds. A laptop that wakes up holds a connection that is dead and looks open. */
export const LONGEST_SILENCE = 40_000;
const FIRST_WAIT = 1000;
const LONGEST_WAIT = 60_000;

/** Keeps one event stream open for any number of pages, and none while all are hidden. Gives the function by which they ask. */
export function sharedStream(): (page: (news: News) => void, wish: Wish) => void {
  const wishes = new Map<(news: News) => void, string>();
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;
  let failures = 0;

  const tellAll = (news: News): void => wishes.forEach((_, page) => page(news));

  /** By the wall clock, since timers stand still while a device sleeps. */
  function after(milliseconds: number, act: () => void): void {
    const due = Date.now() + milliseconds;
    clearInterval(timer);
    timer = setInterval(() => Date.now() >= due && act(), 500);
  }

  function lose(): void {
    source?.close();
    tellAll("lost");
    // At random, so that a restarted server is not met by everyone at once.
    after(Math.min(FIRST_WAIT * 2 ** failures++, LONGEST_WAIT) * (0.5 + Math.random() / 2), connect);
  }

  function connect(): void {
    source?.close();
    clearInterval(timer);
    if (wishes.size === 0) return;
    source = new EventSource(`/poll/events?games=${[...new Set(wishes.values())].filter(Boolean).join(",")}`);
    source.onerror = lose;
    source.onmessage = ({ data }: MessageEvent<string>) => {
      failures = 0;
      after(LONGEST_SILENCE, lose);
      tellAll(data === "open" || data === "mine" || data === "beat" ? data : { game: data });
    };
    after(LONGEST_SILENCE, lose);
  }

  // Each wish makes a new connection, which carries the cookie as it is now.
  return (page, wish) => {
    if (wish === null) wishes.delete(page);
    else wishes.set(page, wish);
    connect();
  };
}
