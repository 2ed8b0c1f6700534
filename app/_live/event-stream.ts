/** What a page is told: that it is live or must poll, that the stream is still there, or that one of the viewer's games or the one with this id has changed. */
export type StreamEvent = "open" | "lost" | "beat" | "mine" | { readonly game: string };

/** The game that a visible page shows, "" for any other visible page, and null for one that is hidden or gone. */
export type Subscription = string | null;

/** The server sends something every 25 seconds. A laptop that wakes up holds a connection that is dead and looks open. */
export const MAX_SILENCE = 40_000;
const MIN_BACKOFF = 1000;
const MAX_BACKOFF = 60_000;

/** Keeps one event stream open for any number of pages, and none while all are hidden. Gives the function by which they subscribe. */
export function sharedStream(): (page: (event: StreamEvent) => void, subscription: Subscription) => void {
  const subscriptions = new Map<(event: StreamEvent) => void, string>();
  let source: EventSource | undefined;
  let timer: ReturnType<typeof setInterval> | undefined;
  let failures = 0;

  const broadcast = (event: StreamEvent): void => subscriptions.forEach((_, page) => page(event));

  /** By the wall clock, since timers stand still while a device sleeps. */
  function after(milliseconds: number, act: () => void): void {
    const due = Date.now() + milliseconds;
    clearInterval(timer);
    timer = setInterval(() => Date.now() >= due && act(), 500);
  }

  function reconnectLater(): void {
    source?.close();
    broadcast("lost");
    // At random, so that a restarted server is not met by everyone at once.
    after(Math.min(MIN_BACKOFF * 2 ** failures++, MAX_BACKOFF) * (0.5 + Math.random() / 2), connect);
  }

  function connect(): void {
    source?.close();
    clearInterval(timer);
    if (subscriptions.size === 0) return;
    source = new EventSource(
      `/poll/events?games=${[...new Set(subscriptions.values())].filter(Boolean).join(",")}`,
    );
    source.onerror = reconnectLater;
    source.onmessage = ({ data }: MessageEvent<string>) => {
      failures = 0;
      after(MAX_SILENCE, reconnectLater);
      broadcast(data === "open" || data === "mine" || data === "beat" ? data : { game: data });
    };
    after(MAX_SILENCE, reconnectLater);
  }

  // Each subscription makes a new connection, which carries the cookie as it is now.
  return (page, subscription) => {
    if (subscription === null) subscriptions.delete(page);
    else subscriptions.set(page, subscription);
    connect();
  };
}
