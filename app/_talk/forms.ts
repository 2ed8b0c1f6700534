import { z } from "zod";
import { lengthOf } from "@/lib/base/text";

export const MESSAGE_LENGTH = 280;

export const sayForm = z.object({
  text: z
    .string("message-missing")
    // One line, without the controls that could turn the text around it backwards.
    .overwrite((text) =>
      text
        .toWellFormed()
        .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]+/gu, " ")
        .trim(),
    )
    .min(1, "message-missing")
    .refine((text) => lengthOf(text) <= MESSAGE_LENGTH, "message-too-long"),
});
