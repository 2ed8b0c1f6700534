import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { job, type Payloads, type Postponed } from "@/lib/base/job";
import { withoutState } from "@/lib/base/workers";
import { type Game, seatOf } from "@/lib/core/game/game";
import { isOnOneDevice, traitsOf } from "@/lib/core/game/kinds";
import { habitCostsOf } from "@/lib/core/practice/diagnosis";
import { isNamed } from "@/lib/core/rules/rule-sets";
import { isFullCard } from "@/lib/core/rules/state";
import { ignoreBrokenLog, loadGame } from "@/lib/play/change";

// A player's games are looked through only once they come to practise, so that nobody else's cost time or room.

/** How many of the latest games a page looks through before it answers. */
const AT_ONCE = 10;
/** A job then makes way for other players'. */
const IN_ONE_RUN = 100;

/** On one device, nobody knows who made which move. */
function ownSeatIn(game: Game, userId: string): number | undefined {
  return traitsOf(game).hasReview && !isOnOneDevice(game) ? seatOf(game, userId) : undefined;
}

/** Turns a player's clear mistakes in a finished game into exercises. With `mayWait`, also if its house rules must be solved first. */
export async function studyGame(
  context: Context,
  userId: string,
  gameId: string,
  mayWait = true,
): Promise<void> {
  const { store, workers } = context;
  const game = await loadGame(context, gameId).catch((error: unknown) => {
    ignoreBrokenLog(error);
    return null;
  });
  if (game === null) return store.practice.addGame({ userId, gameId, endedAt: 0 }, []);
  if (!game?.endedAt || game.status !== "finished" || seatOf(game, userId) === undefined) return;
  const number = ownSeatIn(game, userId);
  if (number !== undefined && !mayWait && !isNamed(game.rules)) return;

  const mistakes =
    number === undefined ? [] : await workers.run("mistakes", game.rules, withoutState(game), number);
  const { rules, seats } = game.state;
  const seat = seats[number ?? -1];
  const showsHabits = seat && isFullCard(rules, seat) && !game.hints;
  await store.practice.addGame(
    { userId, gameId, endedAt: game.endedAt, costs: showsHabits ? habitCostsOf(rules, mistakes) : null },
    mistakes.map(({ exercise, round, played, cost, habit }) => ({
      userId,
      gameId,
      round,
      rollsLeft: exercise.rollsLeft,
      position: exercise,
      played,
      cost,
      habit,
    })),
  );
}

/** Looks through the latest games now, and leaves the rest to a job. False for a player who has finished none. */
export async function studyLatestGames(context: Context, userId: string): Promise<boolean> {
  const latest = await context.store.practice.latestGames(userId, AT_ONCE);
  const fresh = latest.filter(({ isStudied }) => !isStudied);
  for (const { gameId } of fresh) await studyGame(context, userId, gameId, false);
  if (fresh.length > 0) await context.store.jobs.add([job("study", { userId }, context.now())]);
  return latest.length > 0;
}

export async function studyAllGames(
  context: Context,
  { userId }: Payloads["study"],
): Promise<Postponed | undefined> {
  const { practice, users } = context.store;
  const ids = (await users.byId(userId)) ? await practice.unstudiedGames(userId) : [];
  for await (const id of inSteps(ids.slice(0, IN_ONE_RUN))) await studyGame(context, userId, id);
  return ids.length > IN_ONE_RUN ? { runAt: context.now() } : undefined;
}
