import type { ServerResponse } from "node:http";
import { type Context, isId } from "@/lib/base/context";
import { MINUTE, SECOND } from "@/lib/base/time";
import { changeFeed } from "@/lib/game-views/change-feed";
import type { Exchange, Reply } from "./exchange";
import { startLoop } from "./loop";

export const EVENTS_PATH = "/poll/events";

/** How soon another process's writes are found. */
const POLL_EVERY = 300;
/** Well inside the minute after which proxies give up on a silent answer. app/_live/event-stream.ts counts on it. */
const HEARTBEAT_EVERY = 25 * SECOND;
/** A browser that connects again shows its session again, and catches up on whatever it might have missed. */
const MAX_STREAM_AGE = 30 * MINUTE;
const MAX_GAMES = 50;

const HEADERS = {
  "Content-Type": "text/event-stream",
  "Cache-Control": "no-store, no-transform",
  // Else nginx holds the events back until its buffer is full.
  "X-Accel-Buffering": "no",
};

export interface EventStreams {
  /** Holds the response, and writes to it whenever a game changes that is the viewer's or named in the query. */
  readonly subscribe: (exchange: Exchange) => Promise<Reply | undefined>;
  readonly stop: () => Promise<void>;
}

/** Event streams for open pages. An event says only where to ask, so it can give nothing away. */
export function startEventStreams(context: Context): EventStreams {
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

  async function broadcast(): Promise<void> {
    // With nobody waiting, the database is left alone.
    feed = streams.size > 0 ? (feed ?? changeFeed(context)) : undefined;
    if (!feed) return;
    const { gameIds, userIds } = await feed();
    for (const id of gameIds) send(listeners.get(`game ${id}`), id);
    for (const id of userIds) send(listeners.get(`user ${id}`), "mine");
  }

  const broadcasts = startLoop(context, POLL_EVERY, stopping.signal, broadcast);
  context.store.onWrite(() => streams.size > 0 && broadcasts.wake());
  const heartbeat = setInterval(() => {
    for (const [stream, endsAt] of streams) if (endsAt <= context.now()) stream.end();
    send(streams.keys(), "beat");
  }, HEARTBEAT_EVERY);

  return {
    async subscribe({ response, scope }) {
      const viewer = await scope.viewer().catch(() => null);
      if (viewer === null) return { status: 503 };
      if (response.destroyed) return undefined;
      if (stopping.signal.aborted || streams.size >= context.settings.WAITING_CONNECTIONS)
        return { status: 503, headers: { "Retry-After": "60" } };
      const topics = (scope.query.get("games") ?? "")
        .split(",", MAX_GAMES)
        .filter(isId)
        .map((id) => `game ${id}`);
      if (viewer) topics.push(`user ${viewer.id}`);
      streams.set(response, context.now() + MAX_STREAM_AGE);
      for (const topic of topics) listeners.set(topic, (listeners.get(topic) ?? new Set()).add(response));
      response.once("close", () => {
        streams.delete(response);
        for (const topic of topics) {
          listeners.get(topic)?.delete(response);
          if (listeners.get(topic)?.size === 0) listeners.delete(topic);
        }
      });
      send([response.writeHead(200, HEADERS)], "open");
      return undefined;
    },
    stop() {
      stopping.abort();
      clearInterval(heartbeat);
      for (const stream of streams.keys()) stream.end();
      return broadcasts.ended;
    },
  };
}
