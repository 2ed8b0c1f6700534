import type { NextToTally, Tally } from "@/db/queries/tally";
import type { Context } from "../context";
import { BrokenLog } from "../game/apply";
import type { Payloads } from "../jobs/job";
import { tallyOf } from "./tally-of";

/** Games are counted one at a time, in one order that all processes share, so each counts exactly once. */
export async function tallyGames(context: Context, ...finished: Payloads["tally"][]): Promise<void> {
  for (const { gameId } of finished.sort((a, b) => a.endedAt - b.endedAt))
    await context.store.tally.line(gameId);
  await catchUp(context);
}

/** Works out every statistic and rating again from the move logs. Safe while servers run. */
export async function rebuildStatistics(
  context: Context,
  onProgress: (done: number, total: number) => void = () => undefined,
): Promise<number> {
  const { tally } = context.store;
  for (const gameId of await tally.unlined()) await tally.line(gameId);
  const total = await tally.length();
  await tally.reset();
  await catchUp(context, (position) => onProgress(position, total));
  return total;
}

async function catchUp(context: Context, onCounted?: (position: number) => void): Promise<void> {
  for (let next; (next = await context.store.tally.next());) {
    if (await context.store.tally.apply(next, await workOut(context, next))) onCounted?.(next.position);
    // SQLite never yields by itself, and requests must not wait behind a backlog.
    await new Promise(setImmediate);
  }
}

/** A game whose log is broken is set aside, so that it holds up no other. Any other fault is tried again. */
async function workOut(
  { store, coaches, log }: Context,
  { gameId, position }: NextToTally,
): Promise<Tally | undefined> {
  const game = await store.games.load(gameId).catch((error: unknown) => {
    if (!(error instanceof BrokenLog)) throw error;
    log.error({ err: error, position }, "a broken game is left out of the statistics");
  });
  if (!game) return undefined;
  const standing = await store.tally.standing(
    game.seats.flatMap(({ userId }) => userId ?? []),
    game.rules,
  );
  return tallyOf(game, position, standing, coaches(game.rules));
}
