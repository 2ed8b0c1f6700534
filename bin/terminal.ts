/** What breaks a line, drives a terminal or reorders text. Joiners stay, since names and emoji need them. */
const NOT_TEXT = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** Names, records and servers' replies come from anyone, and must not be able to write a line of their own. */
function printable(text: string): string {
  return text.replace(NOT_TEXT, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Every command's results go through here, one argument a line. */
export function say(...lines: readonly string[]): void {
  for (const line of lines) console.log(printable(line));
}

export function complain(...lines: readonly string[]): void {
  for (const line of lines) process.stderr.write(`${printable(line)}\n`);
}
