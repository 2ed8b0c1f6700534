import { hash, verify } from "@node-rs/argon2";
import { z } from "zod";
import { lengthOf } from "@/lib/base/text";

// OWASP's settings for argon2id, which is the library's default variant.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

export const newPasswordSchema = z
  .string("password-too-short")
  .refine((password) => lengthOf(password) >= 8, "password-too-short")
  .refine((password) => lengthOf(password) <= 256, "password-too-long")
  .brand<"NewPassword">();

export type NewPassword = z.infer<typeof newPasswordSchema>;

// Keyboards differ in how they encode an accent, so passwords are normalised.
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), COST);
}

/** Takes as long without a stored hash as with one. */
export async function passwordMatches(stored: string | null | undefined, password: string): Promise<boolean> {
  if (stored) return verify(stored, password.normalize("NFKC"));
  await hashPassword(password);
  return false;
}
