import { z } from "zod";
import { isRefusalCode, type Outcome, type RefusalCode } from "@/lib/base/refusals";

/** A form's fields as they were sent. A repeated field has all its values. */
export type Fields = Readonly<Record<string, string | readonly string[] | undefined>>;

/** Parses what was sent. A schema's messages are refusal codes; a field without one was tampered with. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown): Outcome<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const fields: Record<string, RefusalCode> = {};
  for (const { path, message } of parsed.error.issues)
    fields[String(path[0])] ??= isRefusalCode(message) ? message : "bad-form";
  return { refused: Object.values(fields)[0] ?? "bad-form", fields };
}

export function lengthOf(text: string): number {
  return Array.from(text).length;
}

/** A box that is not ticked sends nothing. */
export const checkbox = z
  .string()
  .optional()
  .transform((value) => value !== undefined);
