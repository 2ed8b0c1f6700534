import { z } from "zod";
import { newGuestForm } from "@/app/_account/forms";
import { wholeNumber } from "@/app/_web/fields";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import type { SeatRef } from "@/lib/play/seat-ref";
import type { SeatView } from "@/lib/game-views/game-view";
import { joinForm, nameLists } from "../forms";

/** How a form names a seat. No name has a slash, so a name from an older page cannot be taken for one. */
export function seatValue({ number, occupant = "" }: SeatView): string {
  return `${number}/${occupant}`;
}

function readSeat(value: string): SeatRef {
  const [, number, occupant] = /^(\d)\/(\w*)$/.exec(value) ?? [];
  return number ? { number: Number(number), occupant } : { name: value };
}

export const removeForm = z
  .object({ player: z.string("no-such-seat") })
  .transform(({ player }) => readSeat(player));

export const starterForm = z.object({
  starter: z
    .string("no-such-seat")
    .transform((value) => (value ? readSeat(value) : null))
    .optional(),
});

export const inviteForm = z
  .object({ invite: nameLists, opponent: nameLists })
  .transform(({ invite, opponent }) => ({ invitees: [...invite, ...opponent] }));

export const inviteAgainForm = z.object({ mark: z.string().max(40) });

export const botForm = z
  .object({ level: z.enum(BOT_LEVELS, "bad-choice"), seats: wholeNumber("stale-move") })
  .transform(({ level, seats }) => ({ level, seatsSeen: seats }));

export const guestJoinForm = joinForm.extend({
  game: z.string().max(40),
  ...newGuestForm.shape,
});

export const askToJoinForm = guestJoinForm.partial({ name: true });
