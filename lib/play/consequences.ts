import type { GameChange } from "@/db/queries/game-writes";
import type { Consequences } from "@/db/queries/games";
import type { NewJob } from "@/db/queries/jobs";
import { type GameAlert, job } from "@/lib/base/job";
import { deadlineOf } from "@/lib/core/game/clock";
import { closesAt } from "@/lib/core/game/daily";
import { awaitsRival, type Game, seatOf } from "@/lib/core/game/game";
import { happeningsOf } from "@/lib/core/game/happenings";
import { userIdsOf } from "@/lib/core/game/keeper";
import { isRemote, traitsOf } from "@/lib/core/game/kinds";
import { botIsDueAt } from "@/lib/core/game/rival";
import { botToMove } from "@/lib/core/strategy/bots";

export function alertJob(
  game: Game,
  userId: string,
  event: GameAlert["event"],
  now: number,
  by?: string,
): NewJob {
  const moveCount = game.state.seats[seatOf(game, userId) ?? -1]?.moveCount ?? 0;
  return job(
    "alert",
    { event, userId, gameId: game.id, moveCount, at: now, ...(event === "nudge" && { by }) },
    now,
  );
}

/** What a change to a game calls for: jobs, and a record of what it did to whom. */
export function consequencesOf(change: GameChange, actorId: string | undefined, now: number): Consequences {
  const { before, after } = change;
  // Where everyone is in the room, or there is nobody else, nobody needs telling.
  const happenings = before && isRemote(after) ? happeningsOf(before, after, actorId) : [];
  const told = happenings.map(({ userId }) => userId);
  return {
    happenings: happenings.map((happening) => ({ ...happening, gameId: after.id, at: now })),
    jobs: [
      ...(before ? [] : closingJobs(after)),
      ...(botToMove(after) ? [job("bots", { gameId: after.id, moveCount: after.log.length }, now)] : []),
      ...(hasJustEnded(change) && traitsOf(after).counts
        ? [job("tally", { gameId: after.id, endedAt: now }, now, "all")]
        : []),
      ...(isNewsToClubs(change) ? [job("club-game", { gameId: after.id }, now)] : []),
      ...told.map((userId) => alertJob(after, userId, "happening", now)),
      // Nobody is alerted to what they did themselves, nor twice to one change.
      ...(isRemote(after) ? seatJobs(change, actorId, told, now) : []),
    ],
  };
}

function closingJobs(game: Game): NewJob[] {
  if (awaitsRival(game)) return [job("rival-bot", { gameId: game.id }, botIsDueAt(game))];
  const at = closesAt(game);
  return at === undefined ? [] : [job("daily-close", { gameId: game.id }, at)];
}

function hasJustEnded({ before, after }: GameChange): boolean {
  return after.status === "finished" && before?.status !== "finished";
}

/** Finished or called off in play, in a club or with more than one user at the table. */
function isNewsToClubs({ before, after }: GameChange): boolean {
  return (
    before?.status === "playing" &&
    after.endedAt !== null &&
    (after.clubId !== null || userIdsOf(after.seats).length > 1)
  );
}

/** Alerts and deadlines. */
function seatJobs(
  { before, after }: GameChange,
  actorId: string | undefined,
  told: readonly string[],
  now: number,
): NewJob[] {
  return after.seats.flatMap((seat, number) => {
    const { userId } = seat.keeper;
    if (userId === null) return [];
    const was = before?.seats[seatOf(before, userId) ?? -1];
    const round = after.state.seats[number]?.turns.length ?? 0;
    const isNewTurn =
      seat.waitingSince !== null &&
      (!was?.waitingSince || before?.state.seats[number]?.turns.length !== round);

    const events: GameAlert["event"][] = [];
    if (isNewTurn) events.push("turn");
    if (seat.invited && !was) events.push("invitation");
    if (was && seat.nudgedAt !== was.nudgedAt) events.push("nudge");
    if (hasJustEnded({ before, after })) events.push("over");
    const jobs = [actorId, ...told].includes(userId)
      ? []
      : events.map((event) => alertJob(after, userId, event, now, actorId));

    // A deadline's jobs go by the seat's number, which changes when someone before it leaves.
    const isRenumbered = was !== undefined && before?.seats[number] !== was;
    const isNewlyTimed = before?.deadlineDays !== after.deadlineDays;
    const deadline = (isNewTurn || isRenumbered || isNewlyTimed) && deadlineOf(after, seat.waitingSince);
    const turn = { gameId: after.id, seat: number, round };
    return deadline
      ? [...jobs, job("deadline-warning", turn, deadline.warnAt), job("deadline", turn, deadline.dueAt)]
      : jobs;
  });
}
