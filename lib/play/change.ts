import type { GameChange } from "@/db/queries/game-writes";
import { type Context, isId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { orConflict, retryOnConflict } from "@/lib/base/retry";
import { alreadyDone, once } from "@/lib/base/double-tap";
import { withoutState } from "@/lib/base/workers";
import { type Game, withState } from "@/lib/core/game/game";
import { botOf } from "@/lib/core/game/keeper";
import { settle } from "@/lib/core/game/play";
import { BrokenLog } from "@/lib/core/rules/apply";
import { botToMove } from "@/lib/core/strategy/bots";
import { consequencesOf } from "./consequences";

export async function loadGame(context: Context, id: string): Promise<Game | undefined> {
  return isId(id) ? context.store.games.load(id) : undefined;
}

/**
 * In a worker, since one move can leave seven Champions to play out a whole game. While house rules are being solved
 * the bots stay on turn, and a job plays for them. Solving begins with the game, so that it is seldom waited for.
 */
async function withBotsReplies({ workers }: Context, game: Game): Promise<Game> {
  const isReady = (game.hints || game.seats.some(botOf)) && workers.isCoachReady(game.rules);
  return isReady && botToMove(game)
    ? withState(await workers.run("playBots", game.rules, withoutState(game)))
    : game;
}

/** Stores decided changes with all that follows from them: bots' replies, clocks and jobs. A conflict when someone else got there first. */
export async function commit(
  context: Context,
  actorId: string | undefined,
  ...decided: GameChange[]
): Promise<Outcome<null>> {
  const played = await Promise.all(
    decided.map(async (change) => ({
      ...change,
      after: await withBotsReplies(context, change.after),
    })),
  );
  const now = context.now();
  const changes = played.map((change) => ({ ...change, after: settle(change.before, change.after, now) }));
  const consequences = changes.map((change) => consequencesOf(change, actorId, now));
  const jobs = consequences.flatMap(({ jobs }) => jobs);
  const happenings = consequences.flatMap(({ happenings }) => happenings);
  return orConflict(context.store.games.commit(changes, { jobs, happenings }, now));
}

/** Tries something on a game as it is now, and again after each conflict. */
export function withLatestGame<T>(
  context: Context,
  id: string,
  attempt: (game: Game) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return retryOnConflict(async () => {
    const game = await loadGame(context, id);
    return game ? attempt(game) : refuse("no-such-game");
  });
}

export interface ChangedGame {
  readonly gameId: string;
}

/** Whether the form at hand has just changed this game. */
export async function hasJustChanged(context: Context, id: string): Promise<boolean> {
  return (await alreadyDone(context, `game ${id}`)) !== undefined;
}

/** Load, decide, commit. Returning the same game writes nothing, and nor does a form that is sent again. */
export function changeGame(
  context: Context,
  actorId: string | undefined,
  id: string,
  decide: (game: Game) => Outcome<Game> | Promise<Outcome<Game>>,
): Promise<Outcome<ChangedGame>> {
  return withLatestGame(context, id, async (before) => {
    const gameId = await once(context, `game ${id}`, id, async (receipt) => {
      const after = await decide(before);
      if (isRefusal(after)) return after;
      return after === before ? null : commit(context, actorId, { before, after, receipt });
    });
    return isRefusal(gameId) ? gameId : { gameId };
  });
}

/** For work on many games. Nobody can play one whose log is broken, and it must not hold up the rest. */
export function ignoreBrokenLog(error: unknown): void {
  if (!(error instanceof BrokenLog)) throw error;
}
