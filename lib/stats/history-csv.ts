import { stringify } from "csv-stringify/sync";
import type { ResultRow } from "@/db/queries/stats";
import { nameKey } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { recordName } from "@/lib/core/game/players";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { linesOf } from "./history";

// The file is data for programs, so its headings and names are the same in every language.
const RULE_SET_NAMES: Readonly<Record<RuleSetId, string>> = {
  "mini-dice": "Mini Dice",
  classic: "Classic",
  yatzy: "Yatzy",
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

/** The viewer's own games, by rule set and newest first, as pieces of a CSV file. */
export function historyCsv(
  context: Context,
  viewer: Viewer,
  name: string,
  delimiter: Delimiter = ",",
): Outcome<AsyncIterable<string>> {
  return !viewer.isGuest && nameKey(name) === nameKey(viewer.name)
    ? csvPieces(context, viewer, delimiter)
    : refuse("not-yours");
}

async function* csvPieces(
  context: Context,
  { id: userId, timeZone }: Viewer,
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
          RULE_SET_NAMES[rules],
          line.result,
          line.rank,
          line.total,
          line.cost !== null,
          line.opponents.map(recordName).join(", "),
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
