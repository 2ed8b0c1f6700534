import { z } from "zod";
import type { Viewer } from "@/lib/accounts/sessions";
import { withinLimits } from "@/lib/base/throttle";
import type { Context } from "@/lib/base/context";
import { type Game, seatOf } from "@/lib/core/game/game";
import { DELETED_NAME } from "@/lib/core/game/names";
import { type Fields, lengthOf, parseInput } from "@/app/_web/fields";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { MINUTE } from "@/lib/base/time";
import { commit, type Done, onLatest } from "./change";

const SHOWN = 40;
const PER_MINUTE = 10;

const schema = z.object({
  text: z
    .string("message-missing")
    // One line, without the controls that could turn the text around it backwards.
    .overwrite((text) =>
      text
        .toWellFormed()
        .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]+/gu, " ")
        .trim(),
    )
    .min(1, "message-missing")
    .refine((text) => lengthOf(text) <= 280, "message-too-long"),
});

export interface Said {
  readonly id: number;
  readonly name: string;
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
  fields: Fields,
): Promise<Outcome<Done>> {
  const input = parseInput(schema, fields);
  if (isRefusal(input)) return input;
  if (!(await withinLimits(context, { of: ["say", viewer.id], most: PER_MINUTE, per: MINUTE })))
    return refuse("talking-too-fast", "text");
  return onLatest(context, gameId, async (game) => {
    if (!isAtTable(game, viewer)) return refuse("not-seated");
    // A message raises the game's version, which is how open pages hear of it.
    const isSaved = await commit(context, viewer.id, {
      before: game,
      after: game,
      message: { userId: viewer.id, text: input.text },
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
    .map(({ version, name, text, at }) => ({ id: version, name: name ?? DELETED_NAME, text, at }));
}
