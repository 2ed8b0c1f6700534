import { type Game, seatOf } from "./game";

export type HappeningKind =
  | "missed"
  | "put-out"
  | "removed"
  | "declined"
  | "cancelled"
  | "abandoned"
  | "began-without"
  | "invited"
  | "readmitted";

/** Something that happened to a player in a game without their doing, and of which they must be told. */
export interface Happening {
  readonly kind: HappeningKind;
  readonly userId: string;
  /** Whose doing it was, or the player again where it was the clock's. */
  readonly otherId: string;
}

export function happeningsOf(before: Game, after: Game, actorId: string | undefined): Happening[] {
  const returned = after.seats.find(
    ({ userId, isReadmitted }) => isReadmitted && seatOf(before, userId ?? undefined) === undefined,
  )?.userId;
  if (returned)
    return before.seats.flatMap(({ userId }) =>
      userId ? { kind: "readmitted", userId, otherId: returned } : [],
    );

  const made = after.log.slice(before.log.length);
  return before.seats.flatMap(({ userId, invited }, seat): Happening[] => {
    if (userId === null) return [];
    const hasSeat = seatOf(after, userId) !== undefined;
    if (userId === actorId)
      return invited && !hasSeat ? [{ kind: "declined", userId: after.hostId, otherId: userId }] : [];

    const told = (kind: HappeningKind): Happening[] => [{ kind, userId, otherId: actorId ?? userId }];
    if (after.status === "cancelled" && before.status !== "cancelled")
      return told(before.status === "lobby" ? "cancelled" : "abandoned");
    if (!hasSeat) return told(after.status === before.status ? "removed" : "began-without");
    const move = made.find((candidate) => candidate.seat === seat);
    if (move?.type === "out") return told("put-out");
    return move?.type === "score" && move.missed ? told("missed") : [];
  });
}
