import { z } from "zod";
import { repeated } from "@/app/_web/fields";
import { emailSchema } from "@/lib/accounts/email-schema";
import { nameSchema } from "@/lib/accounts/names";
import { isId } from "@/lib/base/context";

export const playerForm = z.object({ userId: z.string().refine(isId) });

export const sanctionForm = playerForm.extend({
  deed: z.enum(["rename", "restore-name", "silence", "lift-silence", "suspend", "lift-suspension"]),
  from: z.string(),
});

export type SanctionDeed = z.infer<typeof sanctionForm>["deed"];

export const renameForm = playerForm.extend({ name: nameSchema });

export const dismissForm = z.object({ ids: repeated(z.string().max(20)) });

export const testMailForm = z.object({
  to: emailSchema.transform((email) => email ?? "").refine(Boolean, "bad-email"),
});

export const downloadForm = z.object({ name: z.string("backup-gone") });
