import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { giveBack, type Limit, withinLimits } from "@/lib/base/throttle";
import { MINUTE } from "@/lib/base/time";
import { viewerOf } from "./sessions";

/** Counts a session's tries at a deed. It outlives the session, which nothing else does. */
function tries(sessionId: string, deed: string, most: number): Limit {
  return { of: ["leaving", sessionId, deed], most, per: MINUTE };
}

/** Whether the session has just ended by this very deed. */
export async function hasJustLeft(context: Context, sessionId: string, deed: string): Promise<boolean> {
  if (!sessionId || (await viewerOf(context, sessionId))) return false;
  const first = tries(sessionId, deed, 1);
  if (!(await withinLimits(context, first))) return true;
  await giveBack(context, first);
  return false;
}

/** Does something that ends the session, so that the other half of a double tap can tell that it was done. */
export async function leaveBy(
  context: Context,
  sessionId: string,
  deed: string,
  work: () => Promise<unknown>,
): Promise<Outcome<null>> {
  const attempt = tries(sessionId, deed, 1000);
  await withinLimits(context, attempt);
  const outcome = await work();
  if (!isRefusal(outcome)) return null;
  await giveBack(context, attempt);
  return (await hasJustLeft(context, sessionId, deed)) ? null : outcome;
}
