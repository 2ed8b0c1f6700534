import { z } from "zod";

/** An address, or null when the field is left empty. */
export const emailSchema = z
  .string("bad-email")
  .trim()
  .toLowerCase()
  .max(254, "bad-email")
  .regex(
    /^$|^[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~.-]+@[\p{L}\p{M}\p{N}-]+(\.[\p{L}\p{M}\p{N}-]+)+$/u,
    "bad-email",
  )
  .brand<"Email">()
  .optional()
  .transform((email) => email || null);

export type Email = z.infer<typeof emailSchema>;
