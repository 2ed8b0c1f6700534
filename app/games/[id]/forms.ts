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

/** Fields that each hold a name or a list of names. */
export const nameLists = repeated(z.string());
