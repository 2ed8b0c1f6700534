import { newChallenge } from "./challenge";
import type { Game, Seat } from "./game";
import { isSuspended, isUser, userIdsOf } from "./keeper";
import { isOnOneDevice, traitsOf } from "./kinds";
import { labelledSeats, type NewGame, newSeat } from "./lobby";

/**
 * The same game again. Whoever asks is seated, and the other users have a seat kept, unless they are suspended or
 * `barred`. Nothing if that leaves none of them, or if its kind has no rematch. The seat that is picked begins, or else the next, unless
 * `newChallenge` starts it at once.
 */
export function rematchOf(
  game: Game,
  fresh: Pick<NewGame, "id" | "secret" | "createdAt" | "hostId">,
  barred: readonly string[],
  pick?: number,
): Game | undefined {
  const again = game.seats.map((seat): Seat | undefined => {
    const { keeper, reactionsOnly } = seat;
    if (keeper.role === "deleted" || isSuspended(seat) || barred.includes(keeper.userId ?? ""))
      return undefined;
    return { ...newSeat(keeper), reactionsOnly, invited: isUser(keeper) && keeper.userId !== fresh.hostId };
  });
  const seats = again.filter((seat) => seat !== undefined);
  const hadCompany = userIdsOf(game.seats).some((userId) => userId !== fresh.hostId);
  const kind = traitsOf(game).rematchAs;
  if (!kind || seats.length === 0 || (hadCompany && !seats.some(({ invited }) => invited))) return undefined;

  const first = again.slice(pick ?? (game.starter ?? 0) + 1).find((seat) => seat !== undefined);
  const { rules, pace, deadlineDays, hints, clubId } = game;
  const starter = first ? seats.indexOf(first) : 0;
  return newChallenge({
    ...fresh,
    kind,
    rules,
    pace,
    deadlineDays,
    hints,
    clubId,
    isRematch: true,
    size: seats.length,
    // The seat that had the host's id may have stood for a member who is gone.
    seats: isOnOneDevice(game)
      ? labelledSeats(
          fresh.hostId,
          seats.flatMap(({ keeper }) => (keeper.role === "label" ? keeper : [])),
        )
      : seats,
    starter,
  });
}
