import { createHmac, timingSafeEqual } from "node:crypto";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";

/** It never expires and can do one thing only, so it is signed instead of stored. */
export function unsubscribeToken({ secret }: Context, userId: string): string {
  return `${userId}-${createHmac("sha256", secret).update(`unsubscribe ${userId}`).digest("hex").slice(0, 32)}`;
}

export async function unsubscribe(context: Context, token: string): Promise<Outcome<null>> {
  const [userId = ""] = token.split("-");
  const [given, expected] = [Buffer.from(token), Buffer.from(unsubscribeToken(context, userId))];
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return refuse("bad-link");
  await context.store.users.setPreferences(userId, { alertByMail: false });
  return null;
}
