import type { Ruling } from "../rules/ruling";
import { hasTurnsLeft, MAX_SEATS } from "../rules/state";
import { unpaused } from "./clock";
import { type Game, hasRoom, type Seat, withSeat } from "./game";
import { isSuspended, isUser, type SeatUser, userKeeper } from "./keeper";
import { isAmongStrangers, isRemote } from "./kinds";
import { withSeats } from "./lobby";
import { play } from "./play";
import { isRated } from "./result";

// Who can still come to a table by asking, and whose seat can change hands.

/** A league's seats are for its club's owner to hand over, and a stranger's for nobody: the host is only their opponent. */
function hasDoor(game: Game): boolean {
  const hasStranger = isAmongStrangers(game) || game.seats.some((seat) => seat.reactionsOnly);
  return isRemote(game) && game.leagueId === null && !hasStranger;
}

/** A table at which no seat is free can add one, unless the game is rated or would become so. */
export function takesLateComers(game: Game): boolean {
  const [first] = game.seats;
  return (
    game.status === "playing" &&
    hasDoor(game) &&
    !hasRoom(game) &&
    game.seats.length < MAX_SEATS &&
    first !== undefined &&
    !isRated({ ...game, seats: [...game.seats, first] })
  );
}

export function withLateSeat(game: Game, seat: Seat): Ruling<Game> {
  const seats = [...game.seats, seat];
  const larger = { ...game, size: Math.max(game.size, seats.length) };
  // An open table needs no entry in its log, which says nothing of when people sat down.
  return game.isOpen
    ? withSeats(larger, seats)
    : play({ ...larger, seats }, { type: "join", seat: game.seats.length });
}

/** A guest's seat, while there is play left in it. */
export function canBeClaimed(game: Game, number: number): boolean {
  const seat = game.seats[number];
  return (
    seat?.keeper.role === "guest" &&
    !isSuspended(seat) &&
    !game.state.seats[number]?.out &&
    game.endedAt === null &&
    hasDoor(game)
  );
}

/** The guest's holidays stay behind, and the clock keeps what was left on it. */
export function withSeatHandedOver(game: Game, number: number, user: SeatUser, now: number): Game {
  const lost = game.seats[number];
  if (!lost) return game;
  return {
    ...withSeat(game, number, { ...unpaused(lost, now), keeper: userKeeper(user), isReadmitted: true }),
    hostId: lost.keeper.userId === game.hostId ? user.id : game.hostId,
  };
}

/** A guest's seat that nobody may be using: it has never moved, or somebody else has come under its name. */
export function isSpare(game: Game, number: number): boolean {
  const [keeper, state] = [game.seats[number]?.keeper, game.state.seats[number]];
  if (!keeper || !isUser(keeper) || !state || keeper.userId === game.hostId) return false;
  const hasNamesake = game.seats.some(
    ({ keeper: other }) =>
      other !== keeper && isUser(other) && other.name.toLowerCase() === keeper.name.toLowerCase(),
  );
  return (
    canBeClaimed(game, number) &&
    hasTurnsLeft(game.state.rules, state) &&
    (state.moveCount === 0 || hasNamesake)
  );
}
