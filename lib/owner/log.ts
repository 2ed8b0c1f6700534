import type { Context } from "@/lib/base/context";
import type { Outcome } from "@/lib/base/refusals";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { asOwner, type Deed, type Operator } from "./operator";
import type { Page } from "./players";

const PAGE = 30;

export interface LogLine {
  readonly id: string;
  readonly at: number;
  readonly deed: Deed;
  /** Nobody, if it was a command. */
  readonly owner?: Player;
  readonly subject?: Player;
}

export function viewLog(context: Context, operator: Operator, page: number): Promise<Outcome<Page<LogLine>>> {
  const { owners, users } = context.store;
  const playerOf = async (id: string | null): Promise<Player | undefined> =>
    id === null ? undefined : lonePlayer((await users.byId(id)) ?? {});
  return asOwner(context, operator, async () => {
    const entries = await owners.entries((page - 1) * PAGE, PAGE + 1);
    const rows = entries.slice(0, PAGE).map(async ({ ownerId, subjectId, ...entry }) => ({
      ...entry,
      owner: await playerOf(ownerId),
      subject: await playerOf(subjectId),
    }));
    return { rows: await Promise.all(rows), hasMore: entries.length > PAGE };
  });
}
