import { type Name, nameKey } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withLateSeat } from "@/lib/core/game/door";
import type { Game, GameSettings } from "@/lib/core/game/game";
import type { HasKeeper } from "@/lib/core/game/keeper";
import { isOnOneDevice } from "@/lib/core/game/kinds";
import { type Label, newDeviceGame, newSeat } from "@/lib/core/game/lobby";
import { play } from "@/lib/core/game/play";
import { type Player, playerAt, playersOf } from "@/lib/core/game/players";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { type ChangedGame, changeGame, commit, ignoreBrokenLog, withLatestGame } from "./change";
import { createOnce, usualChoices } from "./create";

// Games for several people around one device: the score pad, and passing the phone.

/** Names are offered from so many games back. */
const REMEMBERED_GAMES = 5;
const MOST_KNOWN_NAMES = 14;

export interface TableCommand extends Pick<GameSettings, "rules" | "hints"> {
  readonly dice: "app" | "real";
  readonly names: readonly Name[];
}

/** Stores the game that `make` gives, and stirs this company's last one, so that its big screen moves on. */
export async function createOnDevice(
  ...[context, viewer, make]: Parameters<typeof createOnce>
): Promise<Outcome<ChangedGame>> {
  const created = await createOnce(context, viewer, make);
  if (isRefusal(created)) return created;
  const games = await context.store.lists.onOneDevice(viewer.id, { most: REMEMBERED_GAMES });
  const own = games.find(({ id }) => id === created.gameId);
  const last = own && games.find((game) => game !== own && isSameCompany(game, own));
  if (last)
    await withLatestGame(context, last.id, (game) =>
      commit(context, viewer.id, { before: game, after: game }),
    ).catch(ignoreBrokenLog);
  return created;
}

export function createTable(
  context: Context,
  viewer: Viewer,
  { names, dice, ...settings }: TableCommand,
): Promise<Outcome<ChangedGame>> {
  const labels = names.map((name) => ({ name }));
  return createOnDevice(context, viewer, (fresh) =>
    newDeviceGame(dice === "real" ? "pad" : "shared", { ...fresh, ...settings }, labels),
  );
}

/** On a device, people are known by their names. */
export function labelKeyOf({ keeper }: HasKeeper): string | undefined {
  return keeper.role === "label" ? nameKey(keeper.name) : undefined;
}

interface Seated {
  readonly seats: readonly HasKeeper[];
}

/** Two names in common make it the same people. */
export function isSameCompany(one: Seated, other: Seated): boolean {
  const names = one.seats.flatMap((seat) => labelKeyOf(seat) ?? []);
  return other.seats.filter((seat) => names.includes(labelKeyOf(seat) ?? "")).length > 1;
}

/** The latest game of the same people on this device, if that is another and is being played. */
export async function nextOnDevice({ store }: Context, game: Game): Promise<string | undefined> {
  const games = isOnOneDevice(game)
    ? await store.lists.onOneDevice(game.hostId, { most: REMEMBERED_GAMES })
    : [];
  const latest = games.find((other) => isSameCompany(game, other));
  return latest?.status === "playing" && latest.id !== game.id ? latest.id : undefined;
}

export interface UsualTable extends Pick<GameSettings, "rules" | "hints"> {
  /** Those of the last game first, in its order. */
  readonly players: readonly Player[];
}

/** What the viewer's last games on one device were like, or else their last new game. A device that is not signed in has its guest. */
export async function usualTable(context: Context, viewer: Viewer | undefined): Promise<UsualTable> {
  const games = viewer ? await context.store.lists.onOneDevice(viewer.id, { most: REMEMBERED_GAMES }) : [];
  const named = games.flatMap(({ seats }) => seats).filter((seat) => labelKeyOf(seat) !== undefined);
  const players = playersOf(
    named.filter((seat) => named.find((first) => labelKeyOf(first) === labelKeyOf(seat)) === seat),
  );
  const { rules, hints } = games[0] ?? (await usualChoices(context, viewer));
  return { rules, hints, players: players.slice(0, MOST_KNOWN_NAMES) };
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

/** By seat. Each keeps their face, and a seat that stands for a club's member keeps their name. */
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
      if (!name || keeper.role !== "label" || keeper.memberId) return seat;
      const { colour, emoji } = playerAt(game.seats, number);
      return { ...seat, keeper: { ...keeper, name, colour, emoji } };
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
