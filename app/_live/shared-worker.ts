// All tabs of a browser share this worker, and so one connection: a browser has only six for each site.
import { type StreamEvent, sharedStream, type Subscription } from "./event-stream";

const subscribe = sharedStream();

self.addEventListener("connect", (connection) => {
  // In a shared worker, this event is one.
  for (const port of (connection as MessageEvent).ports) {
    const page = (event: StreamEvent): void => port.postMessage(event);
    port.onmessage = ({ data }: MessageEvent<Subscription>) => subscribe(page, data);
  }
});
