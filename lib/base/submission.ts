import { createHmac } from "node:crypto";
import { type Context, idFrom, newId } from "./context";
import { SECOND } from "./time";

/** A form that comes again within one or two of these is a double tap. Any later, it is meant. */
const WINDOW = 15 * SECOND;

/**
 * The id of whatever the form at hand makes, then the one that it would have had a moment ago. Finding either
 * in store shows that the form has been handled.
 */
export function submissionIds(context: Context): readonly [string, ...string[]] {
  const { submission, secret, now } = context;
  if (!submission) return [newId(context)];
  const window = Math.floor(now() / WINDOW);
  const idIn = (number: number): string =>
    idFrom(createHmac("sha256", secret).update(`submission ${number} ${submission}`).digest());
  return [idIn(window), idIn(window - 1)];
}
