import { z } from "zod";
import { lengthOf, normalized } from "@/lib/base/text";

export const LONGEST_CLUB_NAME = 50;

export const clubNameSchema = z
  .string("club-name-missing")
  .overwrite((typed) =>
    normalized(typed.toWellFormed().replace(/\p{Bidi_Control}/gu, ""), "NFC")
      .replace(/[\s\p{Cc}\u2800]+/gu, " ")
      .trim(),
  )
  .refine(
    (name) => /[\p{L}\p{N}\p{S}]/u.test(name.replace(/\p{Default_Ignorable_Code_Point}/gu, "")),
    "club-name-missing",
  )
  .refine((name) => lengthOf(name) <= LONGEST_CLUB_NAME, "club-name-too-long")
  .brand<"ClubName">();

/** Only `clubNameSchema` makes one. */
export type ClubName = z.infer<typeof clubNameSchema>;
