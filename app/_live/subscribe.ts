import { MAX_SILENCE, sharedStream, type StreamEvent, type Subscription } from "./event-stream";

let listener: (event: StreamEvent) => void = () => undefined;
let send: ((subscription: Subscription) => void) | undefined;

function connect(): (subscription: Subscription) => void {
  const page = (event: StreamEvent): void => listener(event);
  if (!("SharedWorker" in window)) {
    // These are phones, where one tab at most is visible.
    const subscribe = sharedStream();
    return (subscription) => subscribe(page, subscription);
  }
  // If the worker fails to start, the page is never told that it is live, and goes on polling.
  const { port } = new SharedWorker(new URL("./shared-worker.ts", import.meta.url));
  port.onmessage = ({ data }: MessageEvent<StreamEvent>) => page(data);
  return (subscription) => port.postMessage(subscription);
}

/** Passes on the server's events while the page is visible, until the signal. */
export function subscribeToEvents(
  game: string,
  onEvent: (event: StreamEvent) => void,
  signal: AbortSignal,
): void {
  let heardAt = Date.now();
  const setSubscribed = (isWanted: boolean): void => {
    listener("lost");
    (send ??= connect())(isWanted ? game : null);
  };
  const resubscribe = (): void => setSubscribed(!document.hidden);
  listener = (event) => {
    heardAt = Date.now();
    onEvent(event);
  };
  // A browser may end the worker without a word, as Android does. A living worker reports a silent stream itself.
  const watchdog = setInterval(() => {
    if (document.hidden || Date.now() - heardAt < MAX_SILENCE + 2000) return;
    setSubscribed(false);
    send = undefined;
    resubscribe();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(watchdog));
  resubscribe();
  document.addEventListener("visibilitychange", resubscribe, { signal });
  for (const type of ["online", "offline", "pageshow"]) addEventListener(type, resubscribe, { signal });
  addEventListener("pagehide", () => setSubscribed(false), { signal });
  signal.addEventListener("abort", () => setSubscribed(false));
}
