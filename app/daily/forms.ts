import { z } from "zod";
import { nameSchema } from "@/lib/accounts/names";
import { guessedTimeZone } from "../_account/forms";

export const dayNumber = z
  .string("no-practice")
  .regex(/^[1-9]\d{0,5}$/, "no-practice")
  .transform(Number);

export const dailyForm = z.object({
  /** Someone who gives none plays all the same, and is left out of the standings. */
  name: z
    .string()
    .trim()
    .transform((name) => name || undefined)
    .pipe(nameSchema.optional())
    .optional(),
  timeZone: guessedTimeZone,
  day: dayNumber.optional(),
});
