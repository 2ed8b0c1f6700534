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
export function unaccented(typed: string): string {
  return normalized(nameKey(typed), "NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/^[@ ]+|(?<![.,;:!?)\]"'。 ])[.,;:!?)\]"'。 ]+$/g, "");
}

/** What Arabic and Hebrew are mostly written without: vowels, hamza, and the stroke that only stretches a word. */
const OPTIONAL_MARKS = /(?=\p{Mn})[\u0591-\u06ed]|(?<=.)\u0640/gu;
/** Letters that Unicode does not take apart, and what people type for them. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: "o",
  ł: "l",
  đ: "d",
  ħ: "h",
  æ: "ae",
  œ: "oe",
  ٱ: "ا",
  ة: "ه",
  ى: "ي",
  ی: "ي",
  ک: "ك",
};

/** The coarsest. It is stored, so a change needs a migration that empties `users.loose_name`. */
export function looseName(typed: string): string {
  return unaccented(typed)
    .replace(OPTIONAL_MARKS, "")
    .replace(/\p{L}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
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
    ...(reach === "loose" ? [(name: string) => nameKey(name).replace(/^@/, ""), unaccented, looseName] : []),
  ];
  return spellings
    .map((spell) => candidates.filter(({ name }) => spell(name) === spell(typed)))
    .find((found) => found.length === 1)?.[0];
}

/** Whether it is the name that a table would show for this stand-in, or for its second or third. */
export function passesFor(name: string, standIn: string): boolean {
  return looseName(name).replace(/ \d$/, "") === looseName(standIn);
}

/** In records and downloads. `isBarred` knows the names of each language. */
function isReserved(name: string): boolean {
  return [DELETED_NAME, ...Object.values(BOT_NAMES)].some((reserved) => passesFor(name, reserved));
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
