import { z } from "zod";
import type { ServerTexts } from "@/db/queries/server-texts";
import type { Context } from "@/lib/base/context";
import type { Outcome, RefusalCode } from "@/lib/base/refusals";
import { lengthOf } from "@/lib/base/text";
import { type Operator, perform } from "./operator";

export const TEXT_NAMES = ["name", "notice", "imprint", "privacy"] as const;

/** What is pasted from a document brings line ends and control characters of every kind. */
function text(most: number, tooLong: RefusalCode, lineEnd = "\n"): z.ZodType<string | undefined> {
  return z
    .string()
    .overwrite((typed) =>
      typed
        .toWellFormed()
        .replace(/\r\n|[\r\n\v\f\u2028\u2029]/g, lineEnd)
        .replace(/[^\P{Cc}\n\t]/gu, "")
        .trim(),
    )
    .refine((typed) => lengthOf(typed) <= most, tooLong)
    .optional();
}

/** At four bytes a character, all four still fit into one request. */
export const textsSchema = z.object({
  name: text(40, "server-name-too-long", " "),
  notice: text(500, "notice-too-long"),
  imprint: text(5000, "imprint-too-long"),
  privacy: text(50_000, "privacy-too-long"),
});

/** Anyone may read them. */
export function serverTexts({ store, now }: Context): Promise<ServerTexts> {
  return store.serverTexts.read(now());
}

/** Leaves alone what is not given. */
export function saveTexts(
  context: Context,
  operator: Operator,
  texts: Partial<ServerTexts>,
): Promise<Outcome<null>> {
  return perform(context, operator, "edit-texts", async (log) => {
    const rows = TEXT_NAMES.flatMap((name) => (texts[name] === undefined ? [] : { name, text: texts[name] }));
    if (rows.length === 0) return null;
    await context.store.serverTexts.write(rows);
    await log();
    return null;
  });
}
