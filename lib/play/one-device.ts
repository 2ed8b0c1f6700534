import { type Name, nameKey } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { withLateSeat } from "@/lib/core/game/door";
import type { Game, GameSettings } from "@/lib/core/game/game";
import type { HasKeeper } from "@/lib/core/game/keeper";
import { isOnOneDevice } from "@/lib/core/game/kinds";
import { type Label, newDeviceGame, newSeat } from "@/lib/core/game/lobby";
import { play } from "@/lib/core/game/play";
import { type Player, playersOf } from "@/lib/core/game/players";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES } from "@/lib/core/rules/rule-sets";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { type ChangedGame, changeGame } from "./change";
import { createOnce } from "./create";

// Games for several people around one device: the score pad, and passing the phone.

/** Names are offered from so many games back. */
const REMEMBERED_GAMES = 5;
const MOST_KNOWN_NAMES = 14;

export interface TableCommand extends Pick<GameSettings, "rules" | "hints"> {
  readonly dice: "app" | "real";
  readonly names: readonly Name[];
}

export function createTable(
  context: Context,
  viewer: Viewer,
  { names, dice, ...settings }: TableCommand,
): Promise<Outcome<ChangedGame>> {
  const labels = names.map((name) => ({ name }));
  return createOnce(context, viewer, (fresh) =>
    newDeviceGame(dice === "real" ? "pad" : "shared", { ...fresh, ...settings }, labels),
  );
}

/** On a device, people are known by their names. */
export function labelKeyOf({ keeper }: HasKeeper): string | undefined {
  return keeper.role === "label" ? nameKey(keeper.name) : undefined;
}

export interface UsualTable {
  readonly rules: RuleSetId;
  /** Those of the last game first, in its order. */
  readonly players: readonly Player[];
}

/** What the viewer's last games on one device were like. A device that is not signed in has its guest. */
export async function usualTable({ store }: Context, viewer: Viewer | undefined): Promise<UsualTable> {
  const games = viewer ? await store.lists.onOneDevice(viewer.id, { most: REMEMBERED_GAMES }) : [];
  const named = games.flatMap(({ seats }) => seats).filter((seat) => labelKeyOf(seat) !== undefined);
  const players = playersOf(
    named.filter((seat) => named.find((first) => labelKeyOf(first) === labelKeyOf(seat)) === seat),
  );
  return { rules: games[0]?.rules ?? DEFAULT_RULES, players: players.slice(0, MOST_KNOWN_NAMES) };
}

/** Changes who plays, on behalf of whoever holds the device. */
export function asKeeper(
  context: Context,
  viewer: Viewer,
  gameId: string,
  decide: (game: Game) => Outcome<Game> | Promise<Outcome<Game>>,
): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    if (game.hostId !== viewer.id || !isOnOneDevice(game)) return refuse("host-only");
    return game.status === "playing" ? decide(game) : refuse("game-over");
  });
}

/** They first play the rounds that they have missed. */
export function withLabelAdded(game: Game, label: Label): Outcome<Game> {
  if (game.seats.length >= MAX_SEATS) return refuse("too-many-names");
  return withLateSeat(game, newSeat({ ...label, role: "label", userId: null }));
}

export function addToTable(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { name }: { readonly name: Name },
): Promise<Outcome<ChangedGame>> {
  return asKeeper(context, viewer, gameId, (game) => withLabelAdded(game, { name }));
}

/** By seat. A seat that stands for a club's member keeps their name. */
export function renameAtTable(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { names }: { readonly names: readonly (Name | undefined)[] },
): Promise<Outcome<ChangedGame>> {
  return asKeeper(context, viewer, gameId, (game) => ({
    ...game,
    seats: game.seats.map((seat, number) => {
      const [{ keeper }, name] = [seat, names[number]];
      return name && keeper.role === "label" && !keeper.memberId
        ? { ...seat, keeper: { ...keeper, name } }
        : seat;
    }),
  }));
}

/** For someone who goes to bed, or was added by mistake. Only on a pad, where it can be undone. */
export function takeOffPad(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { seat }: { readonly seat: number },
): Promise<Outcome<ChangedGame>> {
  return asKeeper(context, viewer, gameId, (game) =>
    game.state.hasRealDice ? play(game, { type: "out", seat, reason: "resigned" }) : refuse("wrong-dice"),
  );
}
