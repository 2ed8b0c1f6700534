import { z } from "zod";
import type { Viewer } from "@/lib/accounts/sessions";
import { withinLimits } from "@/lib/base/throttle";
import { type Context, newId } from "@/lib/base/context";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { BOT_LEVELS } from "@/lib/core/game/game";
import { botSeat, type NewGame, openLobby, userSeat } from "@/lib/core/game/lobby";
import { DEFAULT_RULES, RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { MAX_SEATS, PACES } from "@/lib/core/rules/state";
import { checkbox, type Fields, parseInput } from "@/app/_web/fields";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { HOUR } from "@/lib/base/time";
import { commit, type Done } from "./change";
import { invitedSeats } from "./invitations";

const GAMES_PER_HOUR = 300;

const schema = z.object({
  players: z.coerce
    .number("bad-player-count")
    .int("bad-player-count")
    .min(1, "bad-player-count")
    .max(MAX_SEATS, "bad-player-count")
    .default(2),
  rules: z.enum(RULE_SET_IDS, "bad-choice").default(DEFAULT_RULES),
  hints: checkbox,
  bots: z.coerce
    .number("bad-choice")
    .int("bad-choice")
    .min(0, "bad-choice")
    .max(MAX_SEATS - 1, "bad-choice")
    .default(0),
  level: z.enum(BOT_LEVELS, "bad-choice").default("steady"),
  pace: z.enum(PACES, "bad-choice").default("in-turn"),
  deadline: z.enum(["", ...DEADLINE_DAYS.map(String)], "bad-choice").default(""),
  starter: z.enum(["lot", "me"], "bad-choice").default("lot"),
});

/** What every new game begins with, if the viewer may create another. */
export async function freshGame(
  context: Context,
  viewer: Viewer,
): Promise<Outcome<Pick<NewGame, "id" | "secret" | "createdAt" | "hostId">>> {
  if (!(await withinLimits(context, { of: ["games", viewer.id], most: GAMES_PER_HOUR, per: HOUR })))
    return refuse("too-many-games");
  return {
    id: newId(context),
    secret: context.randomBytes(32).toString("hex"),
    createdAt: context.now(),
    hostId: viewer.id,
  };
}

export async function createGame(context: Context, viewer: Viewer, fields: Fields): Promise<Outcome<Done>> {
  const input = parseInput(schema, fields);
  if (isRefusal(input)) return input;
  const invited = await invitedSeats(context, viewer, fields);
  if (isRefusal(invited)) return invited;
  const seats = [
    userSeat(viewer),
    ...invited,
    ...Array.from({ length: input.bots }, () => botSeat(input.level)),
  ];
  if (seats.length > MAX_SEATS) return refuse("too-many-seats", "players");
  const fresh = await freshGame(context, viewer);
  if (isRefusal(fresh)) return fresh;

  const game = openLobby({
    ...fresh,
    rules: input.rules,
    pace: input.pace,
    // The table grows to fit everyone who was asked for.
    size: Math.max(input.players, seats.length),
    deadlineDays: input.deadline ? Number(input.deadline) : null,
    hints: input.hints,
    starter: input.starter === "me" ? 0 : null,
    seats,
  });
  return (await commit(context, viewer.id, { after: game })) ? { gameId: game.id } : refuse("busy");
}
