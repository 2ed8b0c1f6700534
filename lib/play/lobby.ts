import { z } from "zod";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { BOT_LEVELS, type Game, seatOf } from "@/lib/core/game/game";
import { botSeat, cancel, start, userSeat, withoutSeats, withSeats } from "@/lib/core/game/lobby";
import { seatNames } from "@/lib/core/game/names";
import { isRated } from "@/lib/core/game/result";
import { type Fields, lengthOf, parseInput } from "@/app/_web/fields";
import { isRefusal, type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { changeGame, type Done } from "./change";

const joinSchema = z.object({
  phrase: z
    .string()
    .trim()
    .normalize("NFC")
    .refine((phrase) => lengthOf(phrase) <= 100 && !/[\p{Cc}\p{Cs}]/u.test(phrase), "bad-phrase")
    .default(""),
});

function closedLobby(game: Game): Refusal | undefined {
  if (game.status === "lobby") return undefined;
  return refuse(game.status === "cancelled" ? "game-cancelled" : "already-started");
}

/** Forms name a player, not a seat number, because the numbers shift when someone leaves. */
function seatNamed(game: Game, name: unknown): Outcome<number> {
  const number = seatNames(game.seats).findIndex((candidate) => candidate === name);
  return number < 0 ? refuse("no-such-seat") : number;
}

export function asHost(
  context: Context,
  viewer: Viewer,
  gameId: string,
  decide: (lobby: Game) => Outcome<Game> | Promise<Outcome<Game>>,
): Promise<Outcome<Done>> {
  return changeGame(context, viewer.id, gameId, (game) =>
    game.hostId === viewer.id ? (closedLobby(game) ?? decide(game)) : refuse("host-only"),
  );
}

/** Takes a free seat, or the one that is kept for the viewer. */
export async function joinGame(
  context: Context,
  viewer: Viewer,
  gameId: string,
  fields: Fields,
): Promise<Outcome<Done>> {
  const input = parseInput(joinSchema, fields);
  if (isRefusal(input)) return input;
  return changeGame(context, viewer.id, gameId, async (game) => {
    const mine = seatOf(game, viewer.id);
    const seat = userSeat(viewer, input);
    if (mine !== undefined)
      return game.seats[mine]?.invited
        ? (closedLobby(game) ?? withSeats(game, game.seats.with(mine, seat)))
        : game;
    if (game.status !== "cancelled" && game.seats.length === game.size) return refuse("game-full");
    if ((await context.store.social.thoseWhoBlock(viewer.id, [game.hostId])).length > 0)
      return refuse("cannot-join");
    return closedLobby(game) ?? withSeats(game, [...game.seats, seat]);
  });
}

/** Gives up a seat, or declines an invitation. */
export function leaveLobby(context: Context, viewer: Viewer, gameId: string): Promise<Outcome<Done>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    if (seatOf(game, viewer.id) === undefined) return refuse("not-seated");
    if (game.hostId === viewer.id) return refuse("host-cannot-leave");
    return closedLobby(game) ?? withoutSeats(game, (seat) => seat.userId === viewer.id);
  });
}

export function removePlayer(
  context: Context,
  viewer: Viewer,
  gameId: string,
  fields: Fields,
): Promise<Outcome<Done>> {
  return asHost(context, viewer, gameId, (lobby) => {
    const removed = seatNamed(lobby, fields.player);
    if (isRefusal(removed)) return removed;
    if (removed === seatOf(lobby, viewer.id)) return refuse("host-cannot-leave");
    const after = withoutSeats(lobby, (_, number) => number === removed);
    const hasGuests = after.seats.some(
      ({ userId, invited }) => userId !== null && userId !== viewer.id && !invited,
    );
    return hasGuests && isRated(after) && !isRated(lobby) ? refuse("would-be-rated") : after;
  });
}

export function addBot(
  context: Context,
  viewer: Viewer,
  gameId: string,
  fields: Fields,
): Promise<Outcome<Done>> {
  return asHost(context, viewer, gameId, (lobby) => {
    const level = BOT_LEVELS.find((candidate) => candidate === fields.level);
    if (!level) return refuse("bad-choice");
    // The form says how many seats it saw, so that a double click adds one bot.
    if (fields.seats !== String(lobby.seats.length)) return refuse("stale-move");
    return lobby.seats.length < lobby.size
      ? withSeats(lobby, [...lobby.seats, botSeat(level)])
      : refuse("too-many-seats");
  });
}

/** An empty `starter` means drawing lots; none at all leaves the pick as it is. */
function withStarter(lobby: Game, { starter }: Fields): Outcome<Game> {
  if (starter === undefined) return lobby;
  const picked = starter === "" ? null : seatNamed(lobby, starter);
  return isRefusal(picked) ? picked : { ...lobby, starter: picked };
}

export function pickStarter(
  context: Context,
  viewer: Viewer,
  gameId: string,
  fields: Fields,
): Promise<Outcome<Done>> {
  return asHost(context, viewer, gameId, (lobby) => withStarter(lobby, fields));
}

export function startGame(
  context: Context,
  viewer: Viewer,
  gameId: string,
  fields: Fields,
): Promise<Outcome<Done>> {
  return asHost(context, viewer, gameId, (lobby) => {
    const ready = withStarter(lobby, fields);
    return isRefusal(ready) ? ready : start(ready);
  });
}

export function cancelGame(context: Context, viewer: Viewer, gameId: string): Promise<Outcome<Done>> {
  return asHost(context, viewer, gameId, (lobby) => cancel(lobby, context.now()));
}
