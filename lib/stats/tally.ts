import type { NextToTally, Tally } from "@/db/queries/tally";
import type { Context } from "@/lib/base/context";
import { yieldToEventLoop, inSteps } from "@/lib/base/event-loop";
import { job, type Payloads } from "@/lib/base/job";
import { orThrow } from "@/lib/base/refusals";
import { orConflict, retryOnConflict } from "@/lib/base/retry";
import { MINUTE } from "@/lib/base/time";
import { userIdsOf } from "@/lib/core/game/keeper";
import { BrokenLog } from "@/lib/core/rules/apply";
import { groupOf, isNamed } from "@/lib/core/rules/rule-sets";
import { SUMMARY_VERSION } from "@/lib/core/strategy/summary";
import { tallyOf } from "./tally-of";

/** Games are counted one at a time, in one order that all processes share, so each counts exactly once. */
export async function tallyGames(context: Context, ...finished: Payloads["tally"][]): Promise<void> {
  for await (const { gameId } of inSteps(finished.sort((a, b) => a.endedAt - b.endedAt)))
    if (gameId) await enqueue(context, gameId);
  await catchUp(
    context,
    finished.flatMap(({ gameId }) => gameId ?? []),
  );
}

async function enqueue({ store }: Context, gameId: string): Promise<void> {
  orThrow(
    await retryOnConflict(() => orConflict(store.tally.enqueue(gameId))),
    "A game got no place in the count",
  );
}

/** Works out every statistic and rating again from the move logs. Safe while servers run. */
export async function rebuildStatistics(
  context: Context,
  onProgress: (done: number, total: number) => void = () => undefined,
): Promise<number> {
  const { tally } = context.store;
  for (const gameId of await tally.notEnqueued()) await enqueue(context, gameId);
  const total = await tally.lastPosition();
  await resetStatistics(context, context.now() + MINUTE);
  await catchUp(context, [], (position) => onProgress(position, total));
  return tally.queueSize();
}

/** Leaves the counting to a job, so that a long history does not delay the start. False if they are up to date. */
export async function rebuildOutdatedStatistics(context: Context): Promise<boolean> {
  const isOutdated = (await context.store.tally.summaryVersion()) !== SUMMARY_VERSION;
  if (isOutdated) await resetStatistics(context, context.now());
  return isOutdated;
}

/** With a job, so that a server finishes the count if nobody else does. */
function resetStatistics({ store }: Context, runAt: number): Promise<void> {
  return store.tally.reset(SUMMARY_VERSION, [job("tally", { endedAt: 0 }, runAt, "all")]);
}

/**
 * A game that cannot be counted gives up its place, so that it holds up no other, and a job queues it again later.
 * For the games in `own` that is the caller's job, so their fault is thrown once the rest are counted.
 */
async function catchUp(
  context: Context,
  own: readonly string[],
  onCounted?: (position: number) => void,
): Promise<void> {
  const { store, log, now } = context;
  const count = async (next: NextToTally): Promise<boolean> =>
    store.tally.apply(next, await tallyUnlessBroken(context, next));
  const faults: unknown[] = [];

  async function stepAside(next: NextToTally, err: unknown): Promise<false> {
    const isOwn = own.includes(next.gameId);
    const again = job("tally", { gameId: next.gameId, endedAt: now() }, now() + MINUTE, "all");
    if (await store.tally.dequeue(next, isOwn ? [] : [again])) {
      if (isOwn) faults.push(err);
      else log.warn({ err, position: next.position }, "a game could not be counted and will be tried again");
    }
    return false;
  }

  for (let next; (next = await store.tally.next());) {
    const game = next;
    // Tried twice, since ratings depend on the order and one lost connection should not change it.
    const isCounted = await count(game)
      .catch(() => count(game))
      .catch((error: unknown) => stepAside(game, error));
    if (isCounted) onCounted?.(game.position);
    await yieldToEventLoop();
  }
  if (faults.length > 0) throw faults[0];
}

/** A game whose log is broken is left out for good. Any other fault is thrown. */
async function tallyUnlessBroken(
  { store, coaches, log }: Context,
  { gameId, position }: NextToTally,
): Promise<Tally | undefined> {
  const leaveOut = (err: unknown): void =>
    log.error({ err, position }, "a broken game is left out of the statistics");
  const game = await store.games.load(gameId).catch((error: unknown) => {
    if (!(error instanceof BrokenLog)) throw error;
    leaveOut(error);
  });
  if (!game) return undefined;
  const standing = await store.tally.statisticsOf(userIdsOf(game.seats), groupOf(game.rules));
  // A table that cannot be read is no fault of the game's, so that is thrown from here.
  if (isNamed(game.rules)) coaches(game.rules);
  try {
    return tallyOf(game, position, standing, coaches);
  } catch (error) {
    // It is pure, so trying again would fail again.
    leaveOut(error);
    return undefined;
  }
}
