/** In characters as limits count them, where `length` would count an emoji twice. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}

/**
 * `normalize` for what people send. It sorts a run of accents in quadratic time, so that one form could hold the server
 * up for many seconds. A run longer than any field allows is therefore broken up, as in Unicode's stream-safe format.
 */
export function normalized(text: string, form: "NFC" | "NFD" | "NFKC"): string {
  return text.replace(/[\p{M}\p{Grapheme_Extend}]{200}/gu, "$&\u034f").normalize(form);
}

const DIGIT = /\p{Nd}/u;

/** Unicode keeps every script's digits in runs from 0 to 9, some of which lie end to end. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Numbers and keywords as people type them: any script's digits, dice faces and wide letters become plain, in lower case. */
export function normalizeKeyword(typed = ""): string {
  return normalized(typed, "NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    .replace(/[⚀-⚅]/g, (die) => String("⚀⚁⚂⚃⚄⚅".indexOf(die) + 1))
    .trim()
    .toLowerCase();
}
