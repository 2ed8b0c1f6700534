import type { Context } from "@/lib/base/context";
import { withoutState } from "@/lib/base/workers";
import { newDayGame } from "@/lib/core/game/daily";
import { withState } from "@/lib/core/game/game";
import { botSeat } from "@/lib/core/game/lobby";
import { seatAt, type SeatState, totalOf } from "@/lib/core/rules/state";

export interface CoachCard extends Pick<SeatState, "turns"> {
  readonly total: number;
}

/** What perfect play, which knows no dice ahead, makes of a day's dice. */
export async function coachCardOf({ workers }: Context, day: number, secret: string): Promise<CoachCard> {
  const table = newDayGame("practice", {
    id: "",
    hostId: "",
    createdAt: 0,
    day,
    secret,
    seats: [botSeat("perfect")],
  });
  const { state } = withState(await workers.cached("playBots", table.rules, withoutState(table)));
  const seat = seatAt(state, 0);
  return { turns: seat.turns, total: totalOf(state.rules, seat) };
}
