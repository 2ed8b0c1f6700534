import { z } from "zod";
import { guessedTimeZone } from "../_account/forms";

export const dayNumber = z
  .string("no-practice")
  .regex(/^[1-9]\d{0,5}$/, "no-practice")
  .transform(Number);

export const dailyForm = z.object({ timeZone: guessedTimeZone, day: dayNumber.optional() });
