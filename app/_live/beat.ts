import { hasRenderedSince, isActing } from "./acting";
import { listen } from "./listen";
import { pollDelay, PULSES } from "./poll-delay";

const ACTIVITY = ["pointerdown", "keydown", "visibilitychange", "htmx:after:swap"];
const PULSE_NAMES = ["pulse", "quick-pulse", "slow-pulse"] as const;

/** Sends the pulses on which fragments ask for news, and calls `renew` for news that none of them can show. */
export function beat(gameId: string, renew: () => void, signal: AbortSignal): void {
  /** The pulses that there is a reason for. */
  const owed = new Set<keyof typeof PULSES>();
  const sentAt = { pulse: Date.now(), "quick-pulse": Date.now(), "slow-pulse": Date.now() };
  let isLive = false;
  let hasFailed = false;
  let lastActive = Date.now();

  function pay(): void {
    if (document.hidden || isActing()) return;
    const now = Date.now();
    for (const pulse of PULSE_NAMES) {
      const isDue =
        (!isLive || hasFailed || pulse === "slow-pulse") &&
        now - sentAt[pulse] >= pollDelay(PULSES[pulse], now - lastActive);
      if (!owed.delete(pulse) && !isDue) continue;
      sentAt[pulse] = now;
      document.body.dispatchEvent(new Event(pulse));
    }
  }

  const timer = setInterval(pay, 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  for (const type of ACTIVITY) document.addEventListener(type, () => (lastActive = Date.now()), { signal });

  let askedAt = 0;
  document.addEventListener("htmx:before:request", () => (askedAt = performance.now()), { signal });
  document.addEventListener(
    "changed",
    () => {
      // The question was about a page that has been overtaken, or is about to be.
      if (isActing() || hasRenderedSince(askedAt)) for (const pulse of PULSE_NAMES) owed.add(pulse);
      else renew();
    },
    { signal },
  );

  // News is told once, so a fragment that could not fetch it polls until it can.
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

  listen(
    gameId,
    (news) => {
      if (news === "open" || news === "lost") isLive = news === "open";
      // A new stream knows nothing of what happened before it.
      if (news === "open" || news === "mine") owed.add("pulse");
      if (news === "open" || (typeof news === "object" && news.game === gameId)) owed.add("quick-pulse");
      pay();
    },
    signal,
  );
}
