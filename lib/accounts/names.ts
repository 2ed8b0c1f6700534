import { z } from "zod";
import { lengthOf } from "@/lib/base/text";
import { BOT_NAMES, DELETED_NAME } from "@/lib/core/game/players";

const MAX_LENGTH = 30;
// U+2800 is the blank braille cell, which Unicode files as a symbol.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A name as it is shown: composed, with single plain spaces inside and none outside. */
function tidy(typed: string): string {
  return typed
    .normalize("NFC")
    .replace(/\p{Zs}+/gu, " ")
    .replace(/^[ \t\r\n]|[ \t\r\n]$/g, "");
}

/** What all spellings of one name have in common. The round trip through upper case folds ß and final sigma. */
export function nameKey(typed: string): string {
  return tidy(typed).normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

function isReserved(name: string): boolean {
  const key = nameKey(name).replace(/ \d$/, "");
  return [DELETED_NAME, ...Object.values(BOT_NAMES)].some((reserved) => nameKey(reserved) === key);
}

export const nameSchema = z
  .string("name-missing")
  .overwrite(tidy)
  .min(1, "name-missing")
  .refine((name) => lengthOf(name) <= MAX_LENGTH, "name-too-long")
  .refine((name) => !INVISIBLE.test(name), "name-invisible")
  // A name is a segment of its profile's address, and an item in a list of invitees.
  .refine((name) => /[\p{L}\p{N}]/u.test(name) && !/[/\\,、%]/.test(nameKey(name)), "name-punctuation")
  .refine((name) => !isReserved(name), "name-taken")
  .brand<"Name">();

/** A name that an account may have. Only `nameSchema` makes one. */
export type Name = z.infer<typeof nameSchema>;
