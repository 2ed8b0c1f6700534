import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { once } from "@/lib/base/double-tap";
import { withinLimits } from "@/lib/base/throttle";
import { MINUTE } from "@/lib/base/time";
import { type Game, seatOf, withSeat } from "@/lib/core/game/game";
import { userIdsOf } from "@/lib/core/game/keeper";
import { lonePlayer, type Player, playersOf } from "@/lib/core/game/players";
import { commit, type ChangedGame, loadGame, withLatestGame } from "@/lib/play/change";
import { asSeat } from "@/lib/play/seat";

export const REACTIONS = ["👏", "😮", "😂", "😭", "🍀"];
export const MESSAGES_SHOWN = 40;
const PER_MINUTE = 10;

export interface MessageView {
  readonly id: number;
  readonly player: Player;
  /** The writer's seat, while they have one. */
  readonly seat?: number;
  readonly text: string;
  readonly at: number;
  readonly isUnread: boolean;
}

export function isAtTable(game: Game, viewer: Viewer): boolean {
  return game.seats[seatOf(game, viewer.id) ?? -1]?.invited === false;
}

/** Counts a message against its writer's limit, which is one for all tables and clubs. */
export async function refusalToTalk(context: Context, viewer: Viewer): Promise<Refusal | undefined> {
  if (viewer.silencedAt !== null) return refuse("silenced");
  const limit = { of: ["say", viewer.id], most: PER_MINUTE, per: MINUTE };
  return (await withinLimits(context, limit)) ? undefined : refuse("talking-too-fast", "text");
}

export async function say(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { text }: { readonly text: string },
): Promise<Outcome<ChangedGame>> {
  const refusal = await refusalToTalk(context, viewer);
  if (refusal) return refusal;
  return withLatestGame(context, gameId, async (game) => {
    if (!isAtTable(game, viewer)) return refuse("not-seated");
    if (!REACTIONS.includes(text) && game.seats.some((seat) => seat.reactionsOnly))
      return refuse("reactions-only");
    // A message raises the game's version, which is how open pages hear of it.
    const change = { before: game, after: game, message: { userId: viewer.id, text } };
    const said = await once(context, "message", gameId, (receipt) =>
      commit(context, viewer.id, { ...change, receipt }),
    );
    if (isRefusal(said)) return said;
    await context.store.talk.markRead(viewer.id, gameId, game.version);
    return { gameId };
  });
}

/** Strangers can write to each other once both have done this. */
export function allowMessages(
  context: Context,
  viewer: Viewer,
  gameId: string,
): Promise<Outcome<ChangedGame>> {
  return asSeat(context, viewer, gameId, (game, seat) => withSeat(game, seat, { reactionsOnly: false }));
}

/** The latest messages, oldest first. Nothing for anyone who is not at the table, or has nobody there to talk to. */
export async function talkOf(
  context: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<MessageView[] | undefined> {
  const isAlone = game.status !== "lobby" && !game.isOpen && userIdsOf(game.seats).length === 1;
  if (!viewer || !isAtTable(game, viewer) || isAlone) return undefined;
  const rows = await context.store.talk.latest(game.id, viewer.id, MESSAGES_SHOWN);
  const players = playersOf(game.seats);
  return rows.reverse().map(({ version, text, at, userId, readUpTo, ...look }) => ({
    id: version,
    player: players[seatOf(game, userId) ?? -1] ?? lonePlayer(look),
    seat: seatOf(game, userId),
    text,
    at,
    isUnread: userId !== viewer.id && version >= (readUpTo ?? 0),
  }));
}

/** Marks what was said before `version` as read, or else all. */
export async function readTalk(
  context: Context,
  viewer: Viewer,
  gameId: string,
  version = Infinity,
): Promise<void> {
  const game = await loadGame(context, gameId);
  if (game && isAtTable(game, viewer))
    await context.store.talk.markRead(viewer.id, gameId, Math.min(version, game.version));
}
