import { z } from "zod";
import { repeated, wholeNumber } from "@/app/_web/fields";
import type { Answer } from "@/lib/core/practice/judge";

/** As on the board: a score when the form names a box, and else a roll with these dice held. */
export const answerForm = z
  .object({
    exercise: z.string(),
    hold: repeated(wholeNumber("bad-hold")),
    category: z.string("unknown-category").max(40).optional(),
  })
  .transform(({ exercise, hold, category }) => ({
    id: exercise,
    answer: category === undefined ? { held: hold } : { category },
  }));

/** An answer travels in the address of the page that explains it: a box, or "hold" and the dice's positions. */
export function writeAnswer(answer: Answer): string {
  return "held" in answer ? `hold${answer.held.join("")}` : answer.category;
}

export function readAnswer(text: unknown): Answer | undefined {
  if (typeof text !== "string" || text.length > 40) return undefined;
  return /^hold\d*$/.test(text)
    ? { held: Array.from(text.slice("hold".length), Number) }
    : { category: text };
}
