import { z } from "zod";
import { guessedTimeZone } from "@/app/_account/forms";
import { clubCodeIn } from "@/app/_web/paths";
import type { DoorAnswer } from "@/lib/door/answer";

const id = z.string().max(40);

export const doorwayForm = z.union([
  z.object({ game: id }).transform(({ game }) => ({ gameId: game })),
  z
    .object({ club: id, join: z.string().optional() })
    .transform(({ club, join }) => ({ clubId: club, code: clubCodeIn(join) })),
]);

export const claimForm = z.object({
  claim: z.string("claim-gone").max(40, "claim-gone"),
  timeZone: guessedTimeZone,
});

export const answerForm = z
  .object({ admit: id.optional(), refuse: id.default("") })
  .transform(({ admit, refuse }): DoorAnswer => ({
    requestId: admit ?? refuse,
    isLetIn: admit !== undefined,
  }));
