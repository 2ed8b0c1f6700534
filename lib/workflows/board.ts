import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { newOnceToken } from "@/lib/base/double-tap";
import { stampOf } from "@/lib/base/stamp";
import { roundOfGame } from "@/lib/clubs/records";
import { awaitsCoach, liveChances } from "@/lib/game-views/coaching";
import { eveningAt } from "@/lib/game-views/evening";
import { canResign, type GameView, mayHaveNews } from "@/lib/game-views/game-view";
import { gamesAwaiting, nextGame } from "@/lib/game-views/my-games";
import { takesAlerts } from "@/lib/notify/reach";
import { wordBoard } from "@/lib/words/board/board";
import type { BoardView } from "@/lib/words/board/view";
import type { Words } from "@/lib/words/words";

/** Raise it with every change to `BoardView` that a tab of the last release could not show. */
const VIEW_SHAPE = 2;

/** All that the page renders once, around the view: who sits where, and what the menu and the invitation offer. */
export function stageOf(viewer: Viewer | undefined, { language }: Words, game: GameView): string {
  return stampOf([
    VIEW_SHAPE,
    language,
    viewer && [viewer.id, viewer.isGuest, viewer.silencedAt],
    [
      game.status,
      game.isOpen,
      game.hasRoom,
      game.isHost,
      game.isRated,
      game.isMuted,
      game.canCancel,
      game.canClose,
      game.takesLateComers,
      game.door,
    ],
    [game.me?.isYou && game.me.number, canResign(game), game.talk !== undefined, game.removed],
    game.allSeats.map(({ name, role, emoji, colour, twin, out, isInvited, canBeVacated, reactionsOnly }) => [
      [name, role, emoji, colour, twin],
      [out, isInvited, canBeVacated, reactionsOnly],
    ]),
  ]);
}

/** The board of a game that is being played, as this visitor sees it. */
export async function viewBoard(
  context: Context,
  viewer: Viewer | undefined,
  words: Words,
  game: GameView,
): Promise<BoardView> {
  const waiting = viewer ? await gamesAwaiting(context, viewer) : [];
  const view = wordBoard(words, game, {
    isSignedIn: viewer !== undefined,
    isThinking: awaitsCoach(context, game),
    evening: game.round === 1 ? await eveningAt(context, game) : [],
    timeZone: viewer?.timeZone,
    waiting,
    next:
      viewer && game.me?.isToMove === false ? await nextGame(context, viewer, waiting, game.id) : undefined,
    chances: await liveChances(context, game),
    league: viewer && game.me?.turns.length === 0 ? await roundOfGame(context, viewer.id, game) : undefined,
    offersAlerts: viewer !== undefined && (await offersAlerts(context, viewer, game)),
  });
  return { stage: stageOf(viewer, words, game), stamp: stampOf(view), once: newOnceToken(), ...view };
}

/** Between a player's first turn and their second, in the first game in which somebody could keep them waiting. */
async function offersAlerts(context: Context, viewer: Viewer, game: GameView): Promise<boolean> {
  const { id, me } = game;
  const isDue = me?.turns.length === 1 && me.rolls.length === 0 && !me.out && mayHaveNews(game);
  if (!isDue || (viewer.alertsOfferedIn ?? id) !== id || (await takesAlerts(context, viewer.id)))
    return false;
  if (viewer.alertsOfferedIn === null)
    await context.store.users
      .setPreferences(viewer.id, { alertsOfferedIn: id })
      // The board can still be shown, and the next look at it tries again.
      .catch((error: unknown) => context.log.warn({ err: error }, "an offer of alerts was not stored"));
  return true;
}

export async function declineAlerts({ store }: Context, viewer: Viewer): Promise<null> {
  await store.users.setPreferences(viewer.id, { alertsOfferedIn: "" });
  return null;
}
