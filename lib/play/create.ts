import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, newId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { once } from "@/lib/base/double-tap";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { newChallenge } from "@/lib/core/game/challenge";
import type { Game, GameChoices } from "@/lib/core/game/game";
import { botSeat, newGame, type NewGame, userSeat } from "@/lib/core/game/lobby";
import { DEFAULT_RULES } from "@/lib/core/rules/rule-sets";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { commit, type ChangedGame } from "./change";
import { invitedSeats } from "./invitations";

const GAMES_PER_HOUR = 300;
/** Every page counts the games that wait for its visitor. */
const MOST_UNFINISHED = 2000;

export interface NewGameCommand extends GameChoices {
  /** Names or lists of names, as they were typed. */
  readonly invitees: readonly string[];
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

export const BOT_GAME: NewGameCommand = { ...PLAIN_GAME, bots: 1, starter: "me" };

/** At their own pace, so that a friend can roll on arriving, whatever the host has done since sending the link. */
export const GAME_BY_LINK: NewGameCommand = { ...PLAIN_GAME, players: "open", pace: "own-pace" };

type GameOrigin = Pick<NewGame, "id" | "secret" | "createdAt" | "hostId">;

/** What every new game begins with, if the viewer may create another. */
export async function originOfNewGame(context: Context, viewer: Viewer): Promise<Outcome<GameOrigin>> {
  if ((await context.store.lists.ids(viewer.id, "open")).length >= MOST_UNFINISHED)
    return refuse("too-many-unfinished");
  if (!(await withinLimits(context, { of: ["games", viewer.id], most: GAMES_PER_HOUR, per: HOUR })))
    return refuse("too-many-games");
  return {
    id: newId(context),
    secret: context.randomBytes(32).toString("hex"),
    createdAt: context.now(),
    hostId: viewer.id,
  };
}

/** Stores the game that `make` gives, unless the form at hand has made one already. */
export async function createOnce(
  context: Context,
  viewer: Viewer,
  make: (fresh: GameOrigin) => Promise<Outcome<Game>> | Game,
): Promise<Outcome<ChangedGame>> {
  const id = newId(context);
  const gameId = await once(context, "new game", id, async (receipt) => {
    const fresh = await originOfNewGame(context, viewer);
    const after = isRefusal(fresh) ? fresh : await make({ ...fresh, id });
    return isRefusal(after) ? after : commit(context, viewer.id, { after, receipt });
  });
  return isRefusal(gameId) ? gameId : { gameId };
}

export function createGame(
  context: Context,
  viewer: Viewer,
  command: NewGameCommand,
): Promise<Outcome<ChangedGame>> {
  const { players, bots, level, invitees, starter, ...settings } = command;
  return createOnce(context, viewer, async (fresh) => {
    const host = userSeat(viewer);
    const invited = await invitedSeats(context, viewer, invitees, [host]);
    if (isRefusal(invited)) return invited;
    if (1 + invited.length + bots > MAX_SEATS) return refuse("too-many-seats", "players");
    const seats = [host, ...invited, ...Array.from({ length: bots }, () => botSeat(level))];
    const table =
      players === "open"
        ? { kind: "open" as const, size: MAX_SEATS, starter: 0 }
        : // The table grows to fit everyone who was asked for.
          {
            kind: "fixed" as const,
            size: Math.max(players, seats.length),
            starter: starter === "me" ? 0 : null,
          };
    return (seats.length === table.size ? newChallenge : newGame)({ ...fresh, ...settings, ...table, seats });
  });
}

/** The same, and the choices become the viewer's defaults. */
export async function createAndRemember(
  context: Context,
  viewer: Viewer,
  command: NewGameCommand,
): Promise<Outcome<ChangedGame>> {
  const { invitees, ...lastChoices } = command;
  const created = await createGame(context, viewer, command);
  if (!isRefusal(created)) await context.store.users.setPreferences(viewer.id, { lastChoices });
  return created;
}

export async function usualChoices(context: Context, viewer: Viewer | undefined): Promise<GameChoices> {
  const user = viewer && (await context.store.users.byId(viewer.id));
  return user?.lastChoices ?? { ...PLAIN_GAME, players: "open" };
}
