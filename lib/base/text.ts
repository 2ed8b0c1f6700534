/** In characters as limits count them, where `length` would count an emoji twice. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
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
export function plain(typed = ""): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    .replace(/[⚀-⚅]/g, (die) => String("⚀⚁⚂⚃⚄⚅".indexOf(die) + 1))
    .trim()
    .toLowerCase();
}
