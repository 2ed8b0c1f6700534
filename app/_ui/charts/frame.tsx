import escapeHtml from "escape-html";
import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { TableHead } from "../table-head";

export interface Tick {
  /** From 0 to 100, left to right or top to bottom. */
  readonly at: number;
  readonly label: string;
}

export interface ChartTable {
  readonly head: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

interface Props {
  readonly title: string;
  readonly xTicks: readonly Tick[];
  readonly yTicks: readonly Tick[];
  readonly legend?: readonly { readonly name: string; readonly look: string; readonly colour?: number }[];
  readonly table: ChartTable;
  /** Marks, in a square of 100 by 100 that is stretched to fit. */
  readonly children: ReactNode;
}

/** Axes, legend and the same figures as a table. Labels are placed in percent, so text keeps its size on any screen. */
export function ChartFrame({ title, xTicks, yTicks, legend = [], table, children }: Props): ReactNode {
  const { t } = words();
  return (
    <figure className="chart">
      <svg role="img" aria-label={t("chart.label", { title })}>
        {yTicks.map(({ at, label }) => (
          <text key={at} x={-6} y={`${at}%`} data-axis="y">
            {label}
          </text>
        ))}
        {xTicks.map(({ at, label }) => (
          <text key={at} x={`${at}%`} y="100%" dy={17}>
            {label}
          </text>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={yTicks.map(({ at }) => `M0 ${at}h100`).join("")} data-look="grid" />
          {children}
        </svg>
      </svg>
      {legend.length > 1 && (
        <ul>
          {legend.map(({ name, look, colour }) => (
            <li key={look}>
              <svg aria-hidden>
                <path d={look === "dots" ? "M12 6h0" : "M2 6h20"} data-look={look} data-colour={colour} />
              </svg>
              {name}
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>{t("chart.table")}</summary>
        <div className="scrolls" role="region" aria-label={title} tabIndex={0}>
          <table>
            <TableHead columns={table.head} />
            <tbody dangerouslySetInnerHTML={{ __html: rowsOf(table) }} />
          </table>
        </div>
      </details>
    </figure>
  );
}

/** As text, since a profile's tables have a thousand cells, which as elements would be most of the page's cost. */
function rowsOf({ rows }: ChartTable): string {
  return rows.map((row) => `<tr>${row.map((cell) => `<td>${escapeHtml(String(cell))}`).join("")}`).join("");
}

/** A position in the frame, short enough not to bloat the page. */
export function snap(position: number): number {
  return Math.round(position * 10) / 10;
}
