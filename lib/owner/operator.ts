import type { LogEntry } from "@/db/queries/owners";
import type { Viewer } from "@/lib/accounts/sessions";
import { confirmIdentity } from "@/lib/accounts/sign-in";
import { type Context, newId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";

export type Deed = LogEntry["deed"];

/** Whoever can run the command can read the database too, so they need prove nothing. */
export const TERMINAL = "terminal";

/** Someone on a page, who may or may not be an owner. What is grave needs the password, and the address to count guesses by. */
export interface Visitor {
  readonly viewer: Viewer | undefined;
  readonly password?: string;
  readonly address?: string;
}

export type Operator = Visitor | typeof TERMINAL;

/** What a borrowed phone must not be able to do. */
const GRAVE: readonly Deed[] = ["download", "reset-link", "remove"];

/** The owner's pages do not exist for anyone else. */
export const NOT_AN_OWNER = refuse("no-such-page");

/** For what only looks. */
export async function asOwner<T>(
  { store }: Context,
  operator: Operator,
  work: () => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  if (operator === TERMINAL) return work();
  const user = operator.viewer && (await store.users.byId(operator.viewer.id));
  return user?.isOwner ? work() : NOT_AN_OWNER;
}

/** For what changes or hands out something. The work calls `log` if it did, with the user whom that concerns. */
export function perform<T>(
  context: Context,
  operator: Operator,
  deed: Deed,
  work: (log: (subjectId?: string) => Promise<void>) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  return asOwner(context, operator, async () => {
    const { viewer, password = "", address = "" } = operator === TERMINAL ? {} : operator;
    const proven =
      viewer && GRAVE.includes(deed) && (await confirmIdentity(context, viewer, { password }, address));
    if (isRefusal(proven)) return proven;
    return work((subjectId) =>
      logDeed(context, { deed, ownerId: viewer?.id ?? null, subjectId: subjectId ?? null }),
    );
  });
}

export function logDeed(context: Context, entry: Omit<LogEntry, "id" | "at">): Promise<void> {
  return context.store.owners.log({ ...entry, id: newId(context), at: context.now() });
}
