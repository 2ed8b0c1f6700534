import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { withinLimits } from "@/lib/base/throttle";
import { MINUTE } from "@/lib/base/time";
import { type Game, seatOf } from "@/lib/core/game/game";
import type { Player } from "@/lib/core/game/players";
import { commit, type Done, isRepeat, onLatest } from "./change";

const SHOWN = 40;
const PER_MINUTE = 10;

export interface Said {
  readonly id: number;
  readonly player: Player;
  readonly text: string;
  readonly at: number;
}

function isAtTable(game: Game, viewer: Viewer): boolean {
  return game.seats[seatOf(game, viewer.id) ?? -1]?.invited === false;
}

export async function say(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { text }: { readonly text: string },
): Promise<Outcome<Done>> {
  if (!(await withinLimits(context, { of: ["say", viewer.id], most: PER_MINUTE, per: MINUTE })))
    return refuse("talking-too-fast", "text");
  return onLatest(context, gameId, async (game) => {
    if (!isAtTable(game, viewer)) return refuse("not-seated");
    if (isRepeat(context, game)) return { gameId };
    // A message raises the game's version, which is how open pages hear of it.
    const isSaved = await commit(context, viewer.id, {
      before: game,
      after: game,
      message: { userId: viewer.id, text },
    });
    return isSaved ? { gameId } : undefined;
  });
}

/** The latest messages, oldest first. Nothing for anyone who is not at the table, or has nobody there to talk to. */
export async function talkOf(
  context: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<Said[] | undefined> {
  const isAlone = game.status !== "lobby" && game.seats.filter((seat) => !seat.bot).length === 1;
  if (!viewer || !isAtTable(game, viewer) || isAlone) return undefined;
  const rows = await context.store.social.talk(game.id, viewer.id, SHOWN);
  return rows
    .reverse()
    .map(({ version, name, text, at }) => ({ id: version, player: { name, bot: null, twin: 1 }, text, at }));
}
