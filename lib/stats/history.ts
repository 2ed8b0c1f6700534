import { stringify } from "csv-stringify/sync";
import type { ResultRow, Selection } from "@/db/queries/stats";
import { findUser } from "@/lib/accounts/find";
import { nameKey } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { BOT_LEVELS } from "@/lib/core/game/game";
import { BOT_NAMES, seatNames } from "@/lib/core/game/names";
import { RESULTS } from "@/lib/core/game/result";
import { RULE_SET_IDS, RULE_SETS } from "@/lib/core/rules/rule-sets";
import { type Outcome, refuse } from "@/lib/base/refusals";

const PAGE_SIZE = 10;

export interface HistoryLine extends Omit<ResultRow, "userId" | "position"> {
  readonly opponents: readonly string[];
}

export interface HistoryQuery {
  readonly opponent?: string;
  readonly result?: string;
  readonly page: number;
}

export interface History {
  readonly lines: readonly HistoryLine[];
  readonly hasMore: boolean;
}

async function linesOf(context: Context, rows: readonly ResultRow[]): Promise<HistoryLine[]> {
  const seats = await context.store.lists.seatsOf(rows.map(({ gameId }) => gameId));
  return rows.map(({ userId, position, ...line }) => {
    const table = seats.filter(({ gameId }) => gameId === line.gameId);
    return { ...line, opponents: seatNames(table).filter((_, seat) => table[seat]?.userId !== userId) };
  });
}

async function opponentNamed(context: Context, name: string): Promise<string | undefined> {
  return (
    BOT_LEVELS.find((level) => nameKey(BOT_NAMES[level]) === nameKey(name)) ??
    (await findUser(context, name))?.id
  );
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
  const result = RESULTS.find((candidate) => candidate === query.result);
  const results = result && (result === "won" ? (["won", "tied"] as const) : [result]);
  const rows = await context.store.stats.results(
    selection,
    { opponent, results },
    PAGE_SIZE + 1,
    (query.page - 1) * PAGE_SIZE,
  );
  return { lines: await linesOf(context, rows.slice(0, PAGE_SIZE)), hasMore: rows.length > PAGE_SIZE };
}

const COLUMNS = [
  "Finished",
  "Time zone",
  "Rules",
  "Result",
  "Place",
  "Score",
  "Full card",
  "Opponents",
  "Bots",
  "Hints",
  "Luck",
  "Points given up",
  "Rating",
  "Rating change",
  "Game",
];

/** The viewer's own games, by rule set and newest first, as pieces of a CSV file. */
export function historyCsv(context: Context, viewer: Viewer, name: string): Outcome<AsyncIterable<string>> {
  return nameKey(name) === nameKey(viewer.name) ? csvPieces(context, viewer) : refuse("not-yours");
}

async function* csvPieces(context: Context, { id: userId, timeZone }: Viewer): AsyncGenerator<string> {
  // Excel needs the byte order mark to read accents, and would run a name such as "=1+1" as a formula.
  const options = {
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[;\t]/,
    cast: { boolean: (value: boolean) => (value ? "yes" : "no") },
  } as const;
  // Swedish writes times as 2027-01-06 12:00, which every spreadsheet takes for one.
  const times = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short", timeZone });
  const rounded = (points: number | null): number | null =>
    points === null ? null : Math.round(points * 10) / 10;
  yield stringify([COLUMNS], { ...options, bom: true });

  for (const rules of RULE_SET_IDS) {
    for (let rows: ResultRow[] = []; ;) {
      rows = await context.store.stats.results(
        { userId, rules, scope: "all" },
        { beforePosition: rows.at(-1)?.position },
        100,
      );
      if (rows.length === 0) break;
      const lines = await linesOf(context, rows);
      yield stringify(
        lines.map((line) => [
          times.format(line.endedAt),
          timeZone,
          RULE_SETS[rules].name,
          line.result,
          line.rank,
          line.total,
          line.cost !== null,
          line.opponents.join(", "),
          line.hasBots,
          line.hints,
          rounded(line.luck),
          rounded(line.cost),
          line.rating,
          line.ratingChange,
          line.gameId,
        ]),
        options,
      );
    }
  }
}
