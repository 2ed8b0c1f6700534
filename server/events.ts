import type { ServerResponse } from "node:http";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, isId } from "@/lib/base/context";
import { MINUTE, SECOND } from "@/lib/base/time";
import { changeFeed } from "@/lib/play/feed";
import { repeat } from "./repeat";

export const EVENTS_PATH = "/poll/events";

/** How soon another process's writes are found. */
const LOOK_EVERY = 300;
/** Well inside the minute after which proxies give up on a silent answer. app/_live/stream.ts counts on it. */
const BEAT_EVERY = 25 * SECOND;
/** A browser that connects again shows its session again, and catches up on whatever it might have missed. */
const LONGEST_STREAM = 30 * MINUTE;
const MOST_GAMES = 50;

const HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-store, no-transform",
  // Else nginx holds the events back until its buffer is full.
  "X-Accel-Buffering": "no",
};

export interface Events {
  /** Holds the response, and writes to it whenever one of these games or of the viewer's changes. */
  readonly subscribe: (response: ServerResponse, viewer: Viewer | undefined, games: string | null) => void;
  readonly stop: () => Promise<void>;
}

/** Event streams for open pages. An event says only where to ask, so it can give nothing away. */
export function startEvents(context: Context): Events {
  const stopping = new AbortController();
  /** Each with the time at which it ends. */
  const streams = new Map<ServerResponse, number>();
  /** By the id of a game or of a user. */
  const listeners = new Map<string, Set<ServerResponse>>();
  let feed: ReturnType<typeof changeFeed> | undefined;

  function send(to: Iterable<ServerResponse> | undefined, data: string): void {
    // A client that reads nothing must not make us keep it all.
    for (const stream of to ?? [])
      if (!stream.writableEnded && !stream.write(`data: ${data}\n\n`)) stream.destroy();
  }

  async function tell(): Promise<void> {
    // With nobody waiting, the database is left alone.
    feed = streams.size > 0 ? (feed ?? changeFeed(context)) : undefined;
    if (!feed) return;
    const { gameIds, userIds } = await feed();
    for (const id of gameIds) send(listeners.get(`game ${id}`), id);
    for (const id of userIds) send(listeners.get(`user ${id}`), "mine");
  }

  const telling = repeat(context, LOOK_EVERY, stopping.signal, tell);
  context.store.onWrite(() => streams.size > 0 && telling.wake());
  const beating = setInterval(() => {
    for (const [stream, endsAt] of streams) if (endsAt <= context.now()) stream.end();
    send(streams.keys(), "beat");
  }, BEAT_EVERY);

  return {
    subscribe(response, viewer, games) {
      if (response.destroyed) return;
      if (stopping.signal.aborted || streams.size >= context.settings.WAITING_CONNECTIONS) {
        response.writeHead(503, { "Retry-After": "60" }).end();
        return;
      }
      const topics = (games ?? "")
        .split(",", MOST_GAMES)
        .filter(isId)
        .map((id) => `game ${id}`);
      if (viewer) topics.push(`user ${viewer.id}`);
      streams.set(response, context.now() + LONGEST_STREAM);
      for (const topic of topics) listeners.set(topic, (listeners.get(topic) ?? new Set()).add(response));
      response.once("close", () => {
        streams.delete(response);
        for (const topic of topics) {
          listeners.get(topic)?.delete(response);
          if (listeners.get(topic)?.size === 0) listeners.delete(topic);
        }
      });
      send([response.writeHead(200, HEADERS)], "open");
    },
    stop() {
      stopping.abort();
      clearInterval(beating);
      for (const stream of streams.keys()) stream.end();
      return telling.ended;
    },
  };
}
