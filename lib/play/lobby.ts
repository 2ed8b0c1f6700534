import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { mayClose } from "@/lib/core/game/challenge";
import { isSpare } from "@/lib/core/game/door";
import { type Game, isGathering, seatOf } from "@/lib/core/game/game";
import { type BotLevel, userIdsOf } from "@/lib/core/game/keeper";
import { traitsOf } from "@/lib/core/game/kinds";
import {
  botSeat,
  canBeCancelled,
  canBeVacated,
  cancel,
  closed,
  start,
  userSeat,
  withoutSeats,
  withSeats,
} from "@/lib/core/game/lobby";
import { leave, play } from "@/lib/core/game/play";
import { isRated } from "@/lib/core/game/result";
import { maySitWith } from "./blocked";
import { changeGame, type ChangedGame, hasJustChanged, loadGame } from "./change";
import { findSeat, type SeatRef } from "./seat-ref";

/** Why the seats of a game can no longer be changed. */
function refusalUnlessGathering(game: Game): Refusal | undefined {
  if (isGathering(game)) return undefined;
  if (game.status === "cancelled") return refuse("game-cancelled");
  return refuse(traitsOf(game).seating === "during-play" ? "table-closed" : "already-started");
}

/** Why someone who has no seat at a game cannot take one. */
function refusalUnlessRoom(game: Game): Refusal | undefined {
  const isFull = game.status !== "cancelled" && game.seats.length === game.size;
  return isFull ? refuse("game-full") : refusalUnlessGathering(game);
}

/** The same before a newcomer is made a guest. The form that has just taken the last seat is not turned away. */
export async function refusalAtTable(context: Context, gameId: string): Promise<Refusal | undefined> {
  const game = await loadGame(context, gameId);
  if (!game) return refuse("no-such-game");
  return (await hasJustChanged(context, gameId)) ? undefined : refusalUnlessRoom(game);
}

/** Changes a lobby or an open table on behalf of its host. */
export function asHost(
  context: Context,
  viewer: Viewer,
  gameId: string,
  decide: (lobby: Game) => Outcome<Game> | Promise<Outcome<Game>>,
): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) =>
    game.hostId === viewer.id ? (refusalUnlessGathering(game) ?? decide(game)) : refuse("host-only"),
  );
}

/** The same for what only a lobby allows. */
const inLobby: typeof asHost = (context, viewer, gameId, decide) =>
  asHost(context, viewer, gameId, (game) => (game.isOpen ? refuse("already-started") : decide(game)));

export async function refusalIfKeptOut(
  context: Context,
  viewer: Pick<Viewer, "id">,
  game: Game,
): Promise<Refusal | undefined> {
  if (!(await maySitWith(context, viewer.id, game.seats))) return refuse("cannot-join");
  if (seatOf(game, viewer.id) !== undefined) return undefined;
  const happened = await context.store.happenings.inGame(viewer.id, game.id);
  return happened.some(({ kind }) => kind === "removed") ? refuse("removed") : undefined;
}

export interface Joining {
  /** Mixed into the dice. It may be empty. */
  readonly phrase: string;
}

/** Takes a free seat, or the one that is kept for the viewer. */
export async function joinGame(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { phrase }: Joining,
): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, async (game) => {
    const mine = seatOf(game, viewer.id);
    const seat = userSeat(viewer, { phrase, reactionsOnly: game.seats[mine ?? -1]?.reactionsOnly ?? false });
    if (mine !== undefined && !game.seats[mine]?.invited) return game;
    return (
      (mine === undefined ? refusalUnlessRoom(game) : undefined) ??
      (await refusalIfKeptOut(context, viewer, game)) ??
      withSeats(game, mine === undefined ? [...game.seats, seat] : game.seats.with(mine, seat))
    );
  });
}

/** Gives up a seat, or declines an invitation. */
export function leaveLobby(context: Context, viewer: Viewer, gameId: string): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    const seat = seatOf(game, viewer.id);
    if (seat === undefined) return refuse("not-seated");
    if (canBeVacated(game, seat)) return leave(game, seat);
    return game.hostId === viewer.id
      ? refuse("host-cannot-leave")
      : (refusalUnlessGathering(game) ?? refuse("already-started"));
  });
}

/** A spare seat that can no longer be taken from the table stays on the card, and is out. */
export function removePlayer(
  context: Context,
  viewer: Viewer,
  gameId: string,
  seat: SeatRef,
): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    if (game.hostId !== viewer.id) return refuse("host-only");
    const removed = findSeat(game, seat);
    if (!isRefusal(removed) && isSpare(game, removed) && !canBeVacated(game, removed))
      return play(game, { type: "out", seat: removed, reason: "absent" });
    const tooLate = refusalUnlessGathering(game);
    if (tooLate) return tooLate;

    if (isRefusal(removed)) return removed;
    if (removed === seatOf(game, viewer.id)) return refuse("host-cannot-leave");
    if (!canBeVacated(game, removed)) return refuse("has-played");
    const after = withoutSeats(game, (_, number) => number === removed);
    const hasJoiners = userIdsOf(after.seats.filter(({ invited }) => !invited)).some(
      (id) => id !== viewer.id,
    );
    return game.seats[removed]?.keeper.role === "bot" && hasJoiners && isRated(after)
      ? refuse("would-be-rated")
      : after;
  });
}

export function closeTable(context: Context, viewer: Viewer, gameId: string): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    if (!mayClose(game, viewer.id, context.now())) return refuse("host-only");
    return game.isOpen ? closed(game) : game;
  });
}

export function addBot(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { level, seatsSeen }: { readonly level: BotLevel; readonly seatsSeen: number },
): Promise<Outcome<ChangedGame>> {
  return inLobby(context, viewer, gameId, (lobby) => {
    if (seatsSeen !== lobby.seats.length) return refuse("stale-move");
    return lobby.seats.length < lobby.size
      ? withSeats(lobby, [...lobby.seats, botSeat(level)])
      : refuse("too-many-seats");
  });
}

/** Null means drawing lots, and none at all leaves the pick as it is. */
export interface StarterPick {
  readonly starter?: SeatRef | null;
}

function withStarter(lobby: Game, { starter }: StarterPick): Outcome<Game> {
  if (starter === undefined) return lobby;
  const picked = starter && findSeat(lobby, starter);
  return isRefusal(picked) ? picked : { ...lobby, starter: picked };
}

export function pickStarter(
  context: Context,
  viewer: Viewer,
  gameId: string,
  pick: StarterPick,
): Promise<Outcome<ChangedGame>> {
  return inLobby(context, viewer, gameId, (lobby) => withStarter(lobby, pick));
}

export function startGame(
  context: Context,
  viewer: Viewer,
  gameId: string,
  pick: StarterPick,
): Promise<Outcome<ChangedGame>> {
  return inLobby(context, viewer, gameId, (lobby) => {
    const ready = withStarter(lobby, pick);
    return isRefusal(ready) ? ready : start(ready);
  });
}

export function cancelGame(context: Context, viewer: Viewer, gameId: string): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    if (game.hostId !== viewer.id) return refuse("host-only");
    if (canBeCancelled(game)) return cancel(game, context.now());
    return refuse(game.status === "cancelled" ? "game-cancelled" : "already-started");
  });
}
