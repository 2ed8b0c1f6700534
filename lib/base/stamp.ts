import { createHash } from "node:crypto";

/** A few letters that are equal for equal values. */
export function stampOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 12);
}
