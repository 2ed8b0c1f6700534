import { z } from "zod";
import { normalizeKeyword } from "@/lib/base/text";

export const holidayForm = z.object({
  // A browser without a date picker sends what was typed.
  until: z
    .string("bad-date")
    .max(40, "bad-date")
    .overwrite((typed) =>
      normalizeKeyword(typed)
        .split(/\D+/)
        .filter(Boolean)
        .map((part) => part.padStart(2, "0"))
        .join("-"),
    )
    .pipe(z.iso.date("bad-date")),
});
