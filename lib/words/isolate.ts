export type Direction = "ltr" | "rtl";

const [BEGIN, END] = ["\u2068", "\u2069"];
const ISOLATED = /\u2068[^\u2069]*\u2069/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const LEFT_TO_RIGHT = new RegExp(`(?!${RIGHT_TO_LEFT.source})\\p{L}`, "u");

/**
 * Fences off text that runs against its sentence, so that it cannot reorder the words and numbers around it. It
 * is done with Unicode's own marks, which work in titles, labels, mail and alerts as well as in pages.
 */
export function isolated(text: string, sentence: Direction): string {
  const against = sentence === "ltr" ? RIGHT_TO_LEFT : LEFT_TO_RIGHT;
  return against.test(text) && against.test(text.replace(ISOLATED, "")) ? BEGIN + text + END : text;
}
