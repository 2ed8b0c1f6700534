import { stringify } from "csv-stringify/sync";
import type { ResultRow } from "@/db/queries/stats";
import { nameKey } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { dayAt } from "@/lib/core/game/day";
import { recordName } from "@/lib/core/game/players";
import { RULES_GROUPS, type RulesGroup } from "@/lib/core/rules/rule-sets";
import { linesOf } from "./history";

// The file is data for programs, so its headings and names are the same in every language.
const RULE_SET_NAMES: Readonly<Record<RulesGroup, string>> = {
  "mini-dice": "Mini Dice",
  classic: "Classic",
  yatzy: "Yatzy",
  kniffel: "Kniffel",
  yacht: "Yacht",
  house: "House rules",
};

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

/** Where spreadsheets expect a semicolon, it is because the comma is the decimal mark. */
type Delimiter = "," | ";";

type Cells = readonly (string | number | boolean | null)[];

const DAILY_NOTE = "Daily games are in a file of their own: see your profile";
const DAILY_COLUMNS = ["Finished", "Time zone", "Day", "Score", "Game"];

/** The viewer's own games as pieces of a CSV file. Daily games count for nothing, and so have a file of their own. */
export function historyCsv(
  context: Context,
  viewer: Viewer,
  name: string,
  delimiter: Delimiter = ",",
  games: "counted" | "daily" = "counted",
): Outcome<AsyncIterable<string>> {
  if (viewer.isGuest || nameKey(name) !== nameKey(viewer.name)) return refuse("not-yours");
  return games === "daily"
    ? csvPieces(DAILY_COLUMNS, dailyRows(context, viewer), delimiter)
    : countedCsv(context, viewer, delimiter);
}

/** Where the daily games are is said by a last column that is empty. A row would pass for a game. */
async function* countedCsv(context: Context, viewer: Viewer, delimiter: Delimiter): AsyncGenerator<string> {
  const notes = (await context.store.daily.finishedDays(viewer.id)) ? [DAILY_NOTE] : [];
  yield* csvPieces([...COLUMNS, ...notes], countedRows(context, viewer), delimiter);
}

async function* csvPieces(
  columns: Cells,
  pages: AsyncIterable<Cells[]>,
  delimiter: Delimiter,
): AsyncGenerator<string> {
  // Excel needs the byte order mark to read accents, and would run a name such as "=1+1" as a formula.
  const options = {
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    quoted_match: /[;\t]/,
    cast: {
      boolean: (value: boolean) => (value ? "yes" : "no"),
      number: (value: number) => ({
        value: String(value).replace(".", delimiter === ";" ? "," : "."),
        escape_formulas: false,
      }),
    },
  } as const;
  yield stringify([columns], { ...options, bom: true });
  for await (const rows of pages)
    yield stringify(
      rows.map((row) => columns.map((_, index) => row[index] ?? null)),
      options,
    );
}

/** Swedish writes times as 2027-01-06 12:00, which every spreadsheet takes for one. */
function timesIn(timeZone: string): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short", timeZone });
}

/** Newest first. */
async function* dailyRows({ store, now }: Context, { id, timeZone }: Viewer): AsyncGenerator<Cells[]> {
  const times = timesIn(timeZone);
  const tries = await store.daily.finishedTries(id, 1, dayAt(now()));
  yield tries.map(({ finishedAt, day, total, gameId }) => [
    times.format(finishedAt ?? 0),
    timeZone,
    day,
    total,
    gameId,
  ]);
}

/** By rule set, and newest first. */
async function* countedRows(context: Context, { id: userId, timeZone }: Viewer): AsyncGenerator<Cells[]> {
  const times = timesIn(timeZone);
  const rounded = (points: number | null): number | null =>
    points === null ? null : Math.round(points * 10) / 10;

  for (const rules of RULES_GROUPS) {
    for (let rows: ResultRow[] = []; ;) {
      rows = await context.store.stats.results(
        { userId, rules, scope: "all" },
        { beforePosition: rows.at(-1)?.position },
        100,
      );
      if (rows.length === 0) break;
      const lines = await linesOf(context, rows);
      yield lines.map((line) => [
        times.format(line.endedAt),
        timeZone,
        RULE_SET_NAMES[rules],
        line.result,
        line.rank,
        line.total,
        line.isFullCard,
        line.opponents.map(recordName).join(", "),
        line.hasBots,
        line.hints,
        rounded(line.luck),
        rounded(line.cost),
        line.rating,
        line.ratingChange,
        line.gameId,
      ]);
    }
  }
}
