import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Game } from "@/lib/core/game/game";
import { loadGame } from "@/lib/play/change";
import { type MessageView, talkOf } from "./talk";

export interface TalkNews extends Pick<Game, "id" | "version"> {
  readonly now: number;
  readonly talk?: readonly MessageView[];
}

/** The table talk, if nothing else has happened since the version that a page has seen. Each message raises it by one. */
export async function talkNews(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
  seen: number,
): Promise<TalkNews | undefined> {
  const game = await loadGame(context, id);
  if (!game || !Number.isInteger(seen) || seen < 0 || game.version < seen) return undefined;
  const said = await context.store.talk.countMessages(id, seen, game.version);
  return said === game.version - seen
    ? { id, now: context.now(), version: game.version, talk: await talkOf(context, viewer, game) }
    : undefined;
}
