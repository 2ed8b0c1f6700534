import type { GameChange } from "@/db/queries/games";
import { type Context, isId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { submissionIds } from "@/lib/base/submission";
import type { Game } from "@/lib/core/game/game";
import { settle } from "@/lib/core/game/play";
import { BrokenLog } from "@/lib/core/rules/apply";
import { withBotsReplies } from "./bots";
import { consequencesOf } from "./consequences";

const ATTEMPTS = 25;
const REMEMBERED_FORMS = 4;

export async function loadGame(context: Context, id: string): Promise<Game | undefined> {
  return isId(id) ? context.store.games.load(id) : undefined;
}

function withSubmission(context: Context, game: Game): Game {
  if (!context.submission) return game;
  const earlier = game.submissions
    .split(" ")
    .filter(Boolean)
    .slice(0, REMEMBERED_FORMS - 1);
  return { ...game, submissions: [submissionIds(context)[0], ...earlier].join(" ") };
}

/** Whether the form at hand has already changed this game. */
export function isRepeat(context: Context, game: Game): boolean {
  return (
    context.submission !== undefined && submissionIds(context).some((id) => game.submissions.includes(id))
  );
}

/** Stores decided changes with all that follows from them: bots' replies, clocks and jobs. False when someone else got there first. */
export async function commit(
  context: Context,
  actorId: string | undefined,
  ...decided: GameChange[]
): Promise<boolean> {
  const played = await Promise.all(
    decided.map(async (change) => ({
      ...change,
      after: await withBotsReplies(context, withSubmission(context, change.after)),
    })),
  );
  const now = context.now();
  const changes = played.map((change) => ({ ...change, after: settle(change.before, change.after, now) }));
  const consequences = changes.map((change) => consequencesOf(change, actorId, now));
  return context.store.games.commit(
    changes,
    {
      jobs: consequences.flatMap(({ jobs }) => jobs),
      happenings: consequences.flatMap(({ happenings }) => happenings),
    },
    now,
  );
}

/** Loads the game and tries something on it, again and again while `attempt` loses a race and returns undefined. */
export async function onLatest<T>(
  context: Context,
  id: string,
  attempt: (game: Game) => Promise<Outcome<T> | undefined>,
): Promise<Outcome<T>> {
  for (let count = 0; count < ATTEMPTS; count++) {
    const game = await loadGame(context, id);
    if (!game) return refuse("no-such-game");
    const outcome = await attempt(game);
    if (outcome !== undefined) return outcome;
  }
  return refuse("busy");
}

export interface Done {
  readonly gameId: string;
}

/** Load, decide, commit. Returning the same game writes nothing, and nor does a form that is sent again. */
export function changeGame(
  context: Context,
  actorId: string | undefined,
  id: string,
  decide: (game: Game) => Outcome<Game> | Promise<Outcome<Game>>,
): Promise<Outcome<Done>> {
  return onLatest(context, id, async (before) => {
    const after = isRepeat(context, before) ? before : await decide(before);
    if (isRefusal(after)) return after;
    return after === before || (await commit(context, actorId, { before, after }))
      ? { gameId: id }
      : undefined;
  });
}

/** For work on many games. Nobody can play one whose log is broken, and it must not hold up the rest. */
export function unlessBroken(error: unknown): void {
  if (!(error instanceof BrokenLog)) throw error;
}
