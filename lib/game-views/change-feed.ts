import type { Change } from "@/db/queries/changes";
import { type Context, isId } from "@/lib/base/context";
import { SECOND } from "@/lib/base/time";

/** A write is stamped before it commits, and by another clock. This much of either is allowed for. */
const OVERLAP = 5 * SECOND;

export interface Changes {
  readonly gameIds: readonly string[];
  readonly userIds: readonly string[];
}

/**
 * Gives a function that says what has changed since it was last called, through whichever process. It asks the
 * database, as notifications exist neither in SQLite nor behind a pooler. A quiet moment costs one query.
 */
export function changeFeed({ store: { changes }, now }: Context): () => Promise<Changes> {
  let askedAt = now();
  let told = new Set<string>();
  return async () => {
    const asking = now();
    const recent = await changes.since(Math.min(askedAt, asking) - OVERLAP);
    const keyOf = ({ id, version }: Change): string => `${id} ${version}`;
    const freshIds = (of: Change["of"]): string[] =>
      recent.filter((change) => change.of === of && !told.has(keyOf(change))).map(({ id }) => id);
    const gameIds = freshIds("game");
    const userIds = [...freshIds("user"), ...(await changes.affectedUserIds(gameIds))];
    [askedAt, told] = [asking, new Set(recent.map(keyOf))];
    return { gameIds, userIds };
  };
}

export async function gameVersion(context: Context, id: string): Promise<number | undefined> {
  return isId(id) ? context.store.games.version(id) : undefined;
}
