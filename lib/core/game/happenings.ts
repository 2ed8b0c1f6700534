import { awaitsRival, type Game, isGathering, seatOf } from "./game";
import { userIdsOf } from "./keeper";

export type HappeningKind =
  | "missed"
  | "put-out"
  | "removed"
  | "declined"
  | "left"
  | "cancelled"
  | "abandoned"
  | "began-without"
  | "answered"
  | "readmitted"
  | "came-late"
  | "paired"
  | "bot-came";

/** Something that happened to a player in a game without their doing, and of which they must be told. */
export interface Happening {
  readonly kind: HappeningKind;
  readonly userId: string;
  /** Whose doing it was, or the player again where it was the clock's. */
  readonly otherId: string;
}

export function happeningsOf(before: Game, after: Game, actorId: string | undefined): Happening[] {
  if (awaitsRival(before) && after.seats.length > before.seats.length)
    return [
      { kind: actorId ? "paired" : "bot-came", userId: before.hostId, otherId: actorId ?? before.hostId },
    ];

  const [returned] = userIdsOf(after.seats.filter(({ isReadmitted }) => isReadmitted)).filter(
    (userId) => seatOf(before, userId) === undefined,
  );
  if (returned)
    return userIdsOf(before.seats).map((userId) => ({ kind: "readmitted", userId, otherId: returned }));

  const made = after.log.slice(before.log.length);
  const [late] = userIdsOf(made.flatMap(({ type, seat }) => (type === "join" && after.seats[seat]) || []));
  if (late)
    return userIdsOf(before.seats)
      .filter((userId) => userId !== actorId)
      .map((userId) => ({ kind: "came-late", userId, otherId: late }));
  const ownHappenings = before.seats.flatMap(({ keeper: { userId }, invited }, seat): Happening[] => {
    if (userId === null) return [];
    const hasSeat = seatOf(after, userId) !== undefined;
    if (userId === actorId)
      return hasSeat ? [] : [{ kind: invited ? "declined" : "left", userId: after.hostId, otherId: userId }];
    const told = (kind: HappeningKind, otherId = actorId ?? userId): Happening[] => [
      { kind, userId, otherId },
    ];
    if (after.status === "cancelled" && before.status !== "cancelled")
      return told(actorId ? "cancelled" : "abandoned");
    if (!hasSeat) return told(invited && !isGathering(after) ? "began-without" : "removed", after.hostId);
    const move = made.find((candidate) => candidate.seat === seat);
    if (move?.type === "out") return told("put-out");
    return move?.type === "score" && move.missed ? told("missed") : [];
  });
  const isLastAnswer = actorId && before.seats[seatOf(before, actorId) ?? -1]?.invited && awaitsHost(after);
  return isLastAnswer
    ? [...ownHappenings, { kind: "answered", userId: after.hostId, otherId: actorId }]
    : ownHappenings;
}

/** A lobby that could start, in which nobody is expected any more. Nothing happens there until its host acts. */
export function awaitsHost({ status, seats, hostId }: Game): boolean {
  return (
    status === "lobby" &&
    seats.every(({ invited }) => !invited) &&
    userIdsOf(seats).some((userId) => userId !== hostId)
  );
}
