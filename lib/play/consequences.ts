import type { GameChange } from "@/db/queries/games";
import type { NewJob } from "@/db/queries/jobs";
import { type Alert, job } from "@/lib/base/job";
import { deadlineOf } from "@/lib/core/game/clock";
import { type Game, seatOf } from "@/lib/core/game/game";
import { seatAt } from "@/lib/core/rules/state";

export function alertJob(game: Game, number: number, event: Alert["event"], now: number): NewJob[] {
  const userId = game.seats[number]?.userId;
  return userId
    ? [
        job(
          "alert",
          { event, userId, gameId: game.id, moveCount: seatAt(game.state, number).moveCount, at: now },
          now,
        ),
      ]
    : [];
}

/** The jobs that a change to a game calls for. */
export function consequencesOf(change: GameChange, actorId: string | undefined, now: number): NewJob[] {
  const tally = hasJustEnded(change)
    ? [job("tally", { gameId: change.after.id, endedAt: now }, now, "all")]
    : [];
  return [...tally, ...seatJobs(change, actorId, now)];
}

function hasJustEnded({ before, after }: GameChange): boolean {
  return after.status === "finished" && before?.status !== "finished";
}

/** Alerts and deadlines. Nobody is alerted to what they did themselves. */
function seatJobs({ before, after }: GameChange, actorId: string | undefined, now: number): NewJob[] {
  return after.seats.flatMap((seat, number) => {
    if (seat.userId === null) return [];
    const was = before?.seats[seatOf(before, seat.userId) ?? -1];
    const round = seatAt(after.state, number).turns.length;
    const isNewTurn =
      seat.waitingSince !== null &&
      (!was?.waitingSince || before?.state.seats[number]?.turns.length !== round);

    const events: Alert["event"][] = [];
    if (isNewTurn) events.push("turn");
    if (seat.invited && !was) events.push("invitation");
    if (was && seat.nudgedAt !== was.nudgedAt) events.push("nudge");
    if (hasJustEnded({ before, after })) events.push("over");
    const jobs =
      seat.userId === actorId ? [] : events.flatMap((event) => alertJob(after, number, event, now));

    const deadline = isNewTurn && deadlineOf(after, seat.waitingSince);
    const turn = { gameId: after.id, seat: number, round };
    return deadline
      ? [...jobs, job("deadline-warning", turn, deadline.warnAt), job("deadline", turn, deadline.dueAt)]
      : jobs;
  });
}
