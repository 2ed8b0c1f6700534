import { z } from "zod";
import { repeated } from "@/app/_web/fields";
import { lengthOf, normalized } from "@/lib/base/text";

export const joinForm = z.object({
  phrase: z
    .string()
    .trim()
    .overwrite((phrase) => normalized(phrase, "NFC"))
    .refine((phrase) => lengthOf(phrase) <= 100 && !/[\p{Cc}\p{Cs}]/u.test(phrase), "bad-phrase")
    .default(""),
});

/** Lists of names as people type them. */
export const nameLists = repeated(z.string()).transform((lists) =>
  lists
    .flatMap((list) => list.split(/[,，、،\n]/))
    .map((name) => name.trim())
    .filter(Boolean),
);
