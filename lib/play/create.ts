import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, newId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { submissionIds } from "@/lib/base/submission";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import type { BotLevel, GameSettings } from "@/lib/core/game/game";
import { botSeat, type NewGame, openLobby, userSeat } from "@/lib/core/game/lobby";
import { DEFAULT_RULES } from "@/lib/core/rules/rule-sets";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { commit, type Done } from "./change";
import { invitedSeats } from "./invitations";

const GAMES_PER_HOUR = 300;

export interface NewGameCommand extends Omit<GameSettings, "size"> {
  /** How many seats are wanted, counting the host's and the bots'. */
  readonly players: number;
  readonly bots: number;
  readonly level: BotLevel;
  /** Names, as they were typed. */
  readonly invitees: readonly string[];
  readonly starter: "lot" | "me";
}

export const PLAIN_GAME: NewGameCommand = {
  players: 2,
  rules: DEFAULT_RULES,
  pace: "in-turn",
  deadlineDays: null,
  hints: false,
  bots: 0,
  level: "steady",
  invitees: [],
  starter: "lot",
};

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

export async function createGame(
  context: Context,
  viewer: Viewer,
  input: NewGameCommand,
): Promise<Outcome<Done>> {
  const ids = submissionIds(context);
  for (const id of ids) if (await context.store.games.version(id)) return { gameId: id };
  const invited = await invitedSeats(context, viewer, input.invitees, [userSeat(viewer)]);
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
    id: ids[0],
    rules: input.rules,
    pace: input.pace,
    // The table grows to fit everyone who was asked for.
    size: Math.max(input.players, seats.length),
    deadlineDays: input.deadlineDays,
    hints: input.hints,
    starter: input.starter === "me" ? 0 : null,
    seats,
  });
  // Only the other half of a double tap can have got there first.
  await commit(context, viewer.id, { after: game });
  return { gameId: game.id };
}
