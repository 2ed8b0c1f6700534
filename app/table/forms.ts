import { z } from "zod";
import { rulesForm } from "@/app/_web/rules-form";
import { nameSchema } from "@/lib/accounts/names";
import { namesIn } from "@/lib/base/name-list";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { guessedTimeZone } from "../_account/forms";
import { checkbox } from "../_web/fields";
import { nameLists } from "../games/[id]/forms";

const names = nameLists
  .transform((lists) => lists.flatMap(namesIn))
  .pipe(z.array(nameSchema).max(MAX_SEATS, "too-many-names"));

/** `known` are the names that were ticked, and `names` those that were typed. */
export const deviceTableForm = z
  .object({
    known: names,
    names,
    dice: z.enum(["app", "real"], "bad-choice").default("app"),

    hints: checkbox,
    timeZone: guessedTimeZone,
  })
  .transform(({ known, ...table }) => ({ ...table, names: [...known, ...table.names] }))
  .refine((table) => table.names.length > 0, { path: ["names"], error: "names-missing" })
  .refine((table) => table.names.length <= MAX_SEATS, { path: ["names"], error: "too-many-names" })
  .and(rulesForm);
