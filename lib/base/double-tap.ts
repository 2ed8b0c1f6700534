import { createHmac, randomUUID } from "node:crypto";
import type { Receipt } from "@/db/queries/receipts";
import type { Context } from "./context";
import type { Outcome } from "./refusals";
import { SECOND } from "./time";

/** A form that comes again this soon is a double tap. Any later, it is meant. */
const DOUBLE_TAP = 20 * SECOND;

function receiptKey({ submission, secret }: Context, deed: string): string | undefined {
  return (
    submission && createHmac("sha256", secret).update(`receipt ${deed} ${submission}`).digest("base64url")
  );
}

/** The id of what the form at hand made or changed, if it has just done this deed. */
export async function alreadyDone(context: Context, deed: string): Promise<string | undefined> {
  const key = receiptKey(context, deed);
  return key && context.store.receipts.subjectOf(key, context.now());
}

/**
 * Lets a form do a deed once, however often it is sent. `write` stores the receipt in the same batch as the deed, and a
 * second receipt fails that batch. Gives `subjectId`, or for a repeat the one that the first sending had.
 */
export async function once(
  context: Context,
  deed: string,
  subjectId: string,
  write: (receipt?: Receipt) => Promise<Outcome<null>>,
): Promise<Outcome<string>> {
  const earlier = await alreadyDone(context, deed);
  if (earlier) return earlier;
  const [key, at] = [receiptKey(context, deed), context.now()];
  const refusal = await write(key ? { key, subjectId, at, expiresAt: at + DOUBLE_TAP } : undefined);
  return refusal ? ((await alreadyDone(context, deed)) ?? refusal) : subjectId;
}

/** Tells one rendering of a form from any other. */
export function newOnceToken(): string {
  return randomUUID().slice(-12);
}
