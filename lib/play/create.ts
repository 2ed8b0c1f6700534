import { z } from "zod";
import type { Viewer } from "../accounts/sessions";
import { withinLimits } from "../accounts/throttle";
import { type Context, newId } from "../context";
import { openLobby, userSeat } from "../game/lobby";
import { DEFAULT_RULES } from "../game/rules";
import { MAX_SEATS } from "../game/state";
import { type Fields, parseInput } from "../input";
import { isRefusal, type Outcome, refuse } from "../refusals";
import { HOUR } from "../time";
import { commit, type Done } from "./change";

const GAMES_PER_HOUR = 300;

const schema = z.object({
  players: z.coerce
    .number("bad-player-count")
    .int("bad-player-count")
    .min(1, "bad-player-count")
    .max(MAX_SEATS, "bad-player-count")
    .default(2),
  starter: z.enum(["lot", "me"], "bad-choice").default("lot"),
});

export async function createGame(context: Context, viewer: Viewer, fields: Fields): Promise<Outcome<Done>> {
  const input = parseInput(schema, fields);
  if (isRefusal(input)) return input;
  if (!(await withinLimits(context, { of: ["games", viewer.id], most: GAMES_PER_HOUR, per: HOUR })))
    return refuse("too-many-games");

  const game = openLobby({
    id: newId(context),
    secret: context.randomBytes(32).toString("hex"),
    createdAt: context.now(),
    hostId: viewer.id,
    rules: DEFAULT_RULES,
    pace: "in-turn",
    size: input.players,
    deadlineDays: null,
    hints: false,
    starter: input.starter === "me" ? 0 : null,
    seats: [userSeat(viewer)],
  });
  return (await commit(context, { after: game })) ? { gameId: game.id } : refuse("busy");
}
