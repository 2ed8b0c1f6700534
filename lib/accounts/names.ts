import { z } from "zod";
import { lengthOf, normalized } from "@/lib/base/text";
import { BOT_NAMES, DELETED_NAME } from "@/lib/core/game/players";

const MAX_LENGTH = 30;
// U+2800 is the blank braille cell, which Unicode files as a symbol.
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** Invisible, but part of how emoji and several scripts are spelled: joiners, variation selectors and flags' tags. */
const SPELLING = /\p{Join_Control}|\p{Variation_Selector}|[\u{E0020}-\u{E007F}]/gu;

/** A name as it is shown: composed, with single plain spaces inside and none outside. */
function tidy(typed: string): string {
  return normalized(typed, "NFC")
    .replace(/\p{Zs}+/gu, " ")
    .replace(/^[ \t\r\n]|[ \t\r\n]$/g, "");
}

/** The round trip through upper case folds ß and final sigma. */
function caseless(typed: string): string {
  return normalized(normalized(tidy(typed), "NFKC").toLowerCase().toUpperCase().toLowerCase(), "NFKC");
}

/** What all spellings of one name have in common. No new account gets a name with the key of another. */
export function nameKey(typed: string): string {
  return caseless(
    typed
      .replace(INVISIBLE, "")
      .replace(/[‘’‛ʼʻ′´`＇]/g, "'")
      .replace(/[“”„″]/g, '"')
      .replace(/\p{Pd}/gu, "-"),
  );
}

/** Coarser: without accents, a leading @, or the punctuation that follows a name in a sentence. */
export function looseName(typed: string): string {
  return normalized(nameKey(typed), "NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/^[@ ]+|(?<![.,;:!?)\]"'。 ])[.,;:!?)\]"'。 ]+$/g, "");
}

/** The one that is meant among those with the typed name's loose key, by the closest spelling that only one has. */
export function closestNamed<Named extends { readonly name: string }>(
  candidates: readonly Named[],
  typed: string,
  reach: "same" | "loose",
): Named | undefined {
  // Accounts from before `nameKey` folded so much can share it, and `caseless` still tells those apart.
  const spellings = [
    caseless,
    nameKey,
    ...(reach === "loose" ? [(name: string) => nameKey(name).replace(/^@/, ""), looseName] : []),
  ];
  return spellings
    .map((spell) => candidates.filter(({ name }) => spell(name) === spell(typed)))
    .find((found) => found.length === 1)?.[0];
}

function isReserved(name: string): boolean {
  const key = nameKey(name).replace(/ \d$/, "");
  return [DELETED_NAME, ...Object.values(BOT_NAMES)].some((reserved) => nameKey(reserved) === key);
}

export const nameSchema = z
  .string("name-missing")
  .overwrite(tidy)
  .min(1, "name-missing")
  .refine((name) => lengthOf(name) <= MAX_LENGTH, { error: "name-too-long", abort: true })
  .refine((name) => name.replace(SPELLING, "").search(INVISIBLE) < 0, "name-invisible")
  // A name is a segment of its profile's address, and an item in a list of invitees.
  .refine(
    (name) => /[\p{L}\p{N}]/u.test(nameKey(name)) && !/[/\\,、،%]/.test(nameKey(name)),
    "name-punctuation",
  )
  .refine((name) => !isReserved(name), "name-taken")
  .brand<"Name">();

/** A name that an account may have. Only `nameSchema` makes one. */
export type Name = z.infer<typeof nameSchema>;
