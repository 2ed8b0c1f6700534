import type { ResultRow, Selection } from "@/db/queries/stats";
import { findUser } from "@/lib/accounts/find";
import { looseName } from "@/lib/accounts/names";
import type { Context } from "@/lib/base/context";
import { namesOf } from "@/lib/base/languages";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import { BOT_NAMES, type Player, playersOf } from "@/lib/core/game/players";
import type { Result } from "@/lib/core/game/result";
import { DEFAULT_RULES, isNamed, ruleSetOf } from "@/lib/core/rules/rule-sets";

const PAGE_SIZE = 10;

export interface HistoryLine extends Omit<ResultRow, "userId" | "position"> {
  readonly opponents: readonly Player[];
  readonly isFullCard: boolean;
}

export interface HistoryQuery {
  readonly opponent?: string;
  readonly result?: Result;
  readonly page: number;
}

export interface History {
  readonly lines: readonly HistoryLine[];
  readonly hasMore: boolean;
}

export async function linesOf(context: Context, rows: readonly ResultRow[]): Promise<HistoryLine[]> {
  const seats = await context.store.lists.seatsOf(rows.map(({ gameId }) => gameId));
  return rows.map(({ userId, position, ...line }) => {
    const table = seats.filter(({ gameId }) => gameId === line.gameId);
    // House rules have the default's categories.
    const { categories } = ruleSetOf(isNamed(line.rules) ? line.rules : DEFAULT_RULES);
    return {
      ...line,
      isFullCard: table.some(({ keeper, round }) => keeper.userId === userId && round === categories.length),
      opponents: playersOf(table).filter((_, seat) => table[seat]?.keeper.userId !== userId),
    };
  });
}

/** An account may have had a bot's name since before its language was added. */
async function opponentNamed(context: Context, name: string): Promise<string | undefined> {
  const typed = looseName(name);
  const bot = BOT_LEVELS.find((level) =>
    [BOT_NAMES[level], ...namesOf(context.languages, level)].some((known) => looseName(known) === typed),
  );
  return (await findUser(context, name, bot ? "same" : "loose"))?.id ?? bot;
}

/** The caller has checked that the viewer may see this player. */
export async function historyOf(
  context: Context,
  selection: Selection,
  query: HistoryQuery,
): Promise<History> {
  const name = query.opponent?.trim();
  const opponent = name ? await opponentNamed(context, name) : undefined;
  if (name && (!opponent || opponent === selection.userId)) return { lines: [], hasMore: false };
  const { result } = query;
  const results = result && (result === "won" ? (["won", "tied"] as const) : [result]);
  const rows = await context.store.stats.results(
    selection,
    { opponent, results },
    PAGE_SIZE + 1,
    (query.page - 1) * PAGE_SIZE,
  );
  return { lines: await linesOf(context, rows.slice(0, PAGE_SIZE)), hasMore: rows.length > PAGE_SIZE };
}
