import { z } from "zod";
import { nameSchema } from "@/lib/accounts/names";
import { namesIn } from "@/lib/base/name-list";
import { DEFAULT_RULES, NAMED_RULES } from "@/lib/core/rules/rule-sets";
import { MAX_SEATS } from "@/lib/core/rules/state";
import type { TableCommand } from "@/lib/play/create";
import { guessedTimeZone } from "../_account/forms";
import { checkbox } from "../_web/fields";
import { nameLists } from "../games/[id]/forms";

export const deviceTableForm = z
  .object({
    names: nameLists
      .transform((lists) => lists.flatMap(namesIn))
      .pipe(z.array(nameSchema).min(1, "names-missing").max(MAX_SEATS, "too-many-names")),
    dice: z.enum(["app", "real"], "bad-choice").default("app"),
    rules: z.enum(NAMED_RULES, "bad-choice").default(DEFAULT_RULES),
    hints: checkbox,
    timeZone: guessedTimeZone,
  })
  .transform(({ timeZone, ...table }) => ({ timeZone, table: table satisfies TableCommand }));
