import { z } from "zod";
import type { Outcome, RefusalCode } from "@/lib/base/refusals";
import { normalizeKeyword } from "@/lib/base/text";
import { isRefusalCode } from "@/lib/words/words";

/** A form's fields as they were sent. A repeated field has all its values. */
export type Fields = Readonly<Record<string, string | readonly string[] | undefined>>;

/** Begins the field `once` of a form that is the same form whichever session sends it. */
export const ANY_SESSION = "any-";

export function fieldsOf(form: FormData): Fields {
  const sent = new Map<string, string[]>();
  for (const [name, value] of form) {
    if (!sent.has(name)) sent.set(name, []);
    if (typeof value === "string") sent.get(name)?.push(value);
  }
  return Object.fromEntries(
    [...sent].map(([name, values]) => [name, values.length > 1 ? values : values[0]]),
  );
}

/** Parses what was sent. A schema's messages are refusal codes; a field without one was tampered with. */
export function parseFields<T>(schema: z.ZodType<T>, fields: Fields): Outcome<T> {
  const parsed = schema.safeParse(fields);
  if (parsed.success) return parsed.data;
  const faults: Record<string, RefusalCode> = {};
  for (const { path, message } of parsed.error.issues)
    faults[String(path[0])] ??= isRefusalCode(message) ? message : "bad-form";
  return { refused: Object.values(faults)[0] ?? "bad-form", fields: faults };
}

/** A box that is not ticked sends nothing. */
export const checkbox = z
  .string()
  .optional()
  .transform((value) => value !== undefined);

/** For a form that has nothing but its button. */
export const noFields = z.object({});

export const yesOrNo = z
  .string()
  .optional()
  .transform((value) => value === "yes");

export function wholeNumber(otherwise: RefusalCode): z.ZodType<number, string> {
  return z
    .string(otherwise)
    .overwrite(normalizeKeyword)
    .regex(/^\d{1,6}$/, otherwise)
    .transform(Number);
}

/** A field that may be sent any number of times. */
export function repeated<T>(each: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((sent) => [sent ?? []].flat(), z.array(each));
}
