import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Game } from "@/lib/core/game/game";
import { loadGame } from "@/lib/play/change";
import { type MessageView, talkOf } from "./talk";

export interface TalkNews extends Pick<Game, "id" | "version"> {
  readonly now: number;
  readonly talk?: readonly MessageView[];
}

/**
 * The table talk. Given the version that a page has `seen`, it is there only if nothing else has happened since.
 * Each message raises the version by one.
 */
export async function talkNews(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
  seen?: number,
): Promise<TalkNews | undefined> {
  const game = await loadGame(context, id);
  if (!game || (seen !== undefined && !(await isOnlyTalkSince(context, game, seen)))) return undefined;
  return { id, now: context.now(), version: game.version, talk: await talkOf(context, viewer, game) };
}

async function isOnlyTalkSince({ store }: Context, { id, version }: Game, seen: number): Promise<boolean> {
  if (!Number.isInteger(seen) || seen < 0 || version < seen) return false;
  return (await store.talk.countMessages(id, seen, version)) === version - seen;
}
