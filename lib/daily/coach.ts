import { LRUCache } from "lru-cache";
import type { Context } from "@/lib/base/context";
import { layDayTable } from "@/lib/core/game/daily";
import { botSeat } from "@/lib/core/game/lobby";
import { seatAt, type SeatState, totalOf } from "@/lib/core/rules/state";
import { playBots } from "@/lib/core/strategy/bots";

export interface CoachCard extends Pick<SeatState, "turns"> {
  readonly total: number;
}

const played = new LRUCache<string, CoachCard>({ max: 40 });

/** What perfect play, which knows no dice ahead, makes of a day's dice. */
export function coachCardOf({ coaches }: Context, day: number, secret: string): CoachCard {
  const known = played.get(secret);
  if (known) return known;
  const table = layDayTable("practice", {
    id: "",
    hostId: "",
    createdAt: 0,
    day,
    secret,
    seats: [botSeat("perfect")],
  });
  const { state } = playBots(table, coaches);
  const seat = seatAt(state, 0);
  const card = { turns: seat.turns, total: totalOf(state.rules, seat) };
  played.set(secret, card);
  return card;
}
