import type { NextToTally, Tally } from "@/db/queries/tally";
import type { Context } from "@/lib/base/context";
import { giveWay } from "@/lib/base/give-way";
import { job, type Payloads } from "@/lib/base/job";
import { MINUTE } from "@/lib/base/time";
import { BrokenLog } from "@/lib/core/rules/apply";
import { tallyOf } from "./tally-of";

/** Games are counted one at a time, in one order that all processes share, so each counts exactly once. */
export async function tallyGames(context: Context, ...finished: Payloads["tally"][]): Promise<void> {
  for (const { gameId } of finished.sort((a, b) => a.endedAt - b.endedAt))
    if (gameId) await context.store.tally.enqueue(gameId);
  await catchUp(context);
}

/** Works out every statistic and rating again from the move logs. Safe while servers run. */
export async function rebuildStatistics(
  context: Context,
  onProgress: (done: number, total: number) => void = () => undefined,
): Promise<number> {
  const { tally } = context.store;
  for (const gameId of await tally.notEnqueued()) await tally.enqueue(gameId);
  const total = await tally.queueLength();
  // With a job, so that a server finishes the count if this is interrupted.
  await tally.reset([job("tally", { endedAt: 0 }, context.now() + MINUTE, "all")]);
  await catchUp(context, (position) => onProgress(position, total));
  return total;
}

async function catchUp(context: Context, onCounted?: (position: number) => void): Promise<void> {
  for (let next; (next = await context.store.tally.next());) {
    if (await context.store.tally.apply(next, await workOut(context, next))) onCounted?.(next.position);
    await giveWay();
  }
}

/** A game whose log is broken is set aside, so that it holds up no other. Any other fault is tried again. */
async function workOut(
  { store, coaches, log }: Context,
  { gameId, position }: NextToTally,
): Promise<Tally | undefined> {
  const setAside = (err: unknown): void =>
    log.error({ err, position }, "a broken game is left out of the statistics");
  const game = await store.games.load(gameId).catch((error: unknown) => {
    if (!(error instanceof BrokenLog)) throw error;
    setAside(error);
  });
  if (!game) return undefined;
  const standing = await store.tally.standing(
    game.seats.flatMap(({ userId }) => userId ?? []),
    game.rules,
  );
  const coach = coaches(game.rules);
  try {
    return tallyOf(game, position, standing, coach);
  } catch (error) {
    // It is pure, so trying again would fail again.
    setAside(error);
    return undefined;
  }
}
