import { z } from "zod";
import { normalizeKeyword } from "@/lib/base/text";

export const codeForm = z.object({
  code: z
    .string("wrong-code")
    .max(40, "wrong-code")
    .overwrite((typed) => normalizeKeyword(typed).replace(/[\s\p{P}]/gu, ""))
    .regex(/^\d{6}$/, "wrong-code"),
});
