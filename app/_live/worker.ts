// All tabs of a browser share this worker, and so one connection: a browser has only six for each site.
import { type News, sharedStream, type Wish } from "./stream";

const ask = sharedStream();

self.addEventListener("connect", (event) => {
  // In a shared worker, this event is one.
  for (const port of (event as MessageEvent).ports) {
    const page = (news: News): void => port.postMessage(news);
    port.onmessage = ({ data }: MessageEvent<Wish>) => ask(page, data);
  }
});
