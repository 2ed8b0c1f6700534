import { LONGEST_SILENCE, type News, sharedStream, type Wish } from "./stream";

let hear: (news: News) => void = () => undefined;
let ask: ((wish: Wish) => void) | undefined;

function connection(): (wish: Wish) => void {
  const page = (news: News): void => hear(news);
  if (!("SharedWorker" in window)) {
    // These are phones, where one tab at most is visible.
    const askOwn = sharedStream();
    return (wish) => askOwn(page, wish);
  }
  // If the worker fails to start, the page is never told that it is live, and goes on polling.
  const { port } = new SharedWorker(new URL("./worker.ts", import.meta.url));
  port.onmessage = ({ data }: MessageEvent<News>) => page(data);
  return (wish) => port.postMessage(wish);
}

/** Passes on the server's news while the page is visible, until the signal. */
export function listen(game: string, onNews: (news: News) => void, signal: AbortSignal): void {
  let heardAt = Date.now();
  const wish = (isWanted: boolean): void => {
    hear("lost");
    (ask ??= connection())(isWanted ? game : null);
  };
  const follow = (): void => wish(!document.hidden);
  hear = (news) => {
    heardAt = Date.now();
    onNews(news);
  };
  // A browser may end the worker without a word, as Android does. One that lives speaks of the silence itself.
  const watching = setInterval(() => {
    if (document.hidden || Date.now() - heardAt < LONGEST_SILENCE + 2000) return;
    wish(false);
    ask = undefined;
    follow();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(watching));
  follow();
  document.addEventListener("visibilitychange", follow, { signal });
  for (const type of ["online", "pageshow"]) addEventListener(type, follow, { signal });
  addEventListener("pagehide", () => wish(false), { signal });
  signal.addEventListener("abort", () => wish(false));
}
