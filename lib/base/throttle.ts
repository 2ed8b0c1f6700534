import { createHash } from "node:crypto";
import type { Context } from "./context";

export interface Limit {
  /** What is being counted, such as `["sign-up", address]`. */
  readonly of: readonly string[];
  readonly most: number;
  readonly per: number;
}

// Hashed, so that the table holds no addresses and no passwords typed into the name field.
function keyOf(limit: Limit): string {
  return createHash("sha256").update(JSON.stringify(limit.of)).digest("base64url");
}

/** Counts one use against every limit, or against none if one of them is reached. */
export async function withinLimits(context: Context, ...limits: Limit[]): Promise<boolean> {
  for (const [index, limit] of limits.entries()) {
    if (!(await context.store.throttles.take(keyOf(limit), limit.most, limit.per, context.now()))) {
      await refund(context, ...limits.slice(0, index));
      return false;
    }
  }
  return true;
}

export async function refund(context: Context, ...limits: Limit[]): Promise<void> {
  for (const limit of limits) await context.store.throttles.refund(keyOf(limit));
}
