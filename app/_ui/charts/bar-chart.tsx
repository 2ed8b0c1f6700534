import { scaleBand, scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import { ChartFrame, type ChartTable, snap } from "./frame";

interface Props {
  readonly title: string;
  readonly bars: readonly { readonly label: string; readonly count: number }[];
  /** Two lines between which the bars are expected to end. */
  readonly range?: { readonly least: number; readonly most: number };
  readonly table: ChartTable;
}

export function BarChart({ title, bars, range, table }: Props): ReactNode {
  const x = scaleBand(
    bars.map(({ label }) => label),
    [0, 100],
  ).padding(0.18);
  const y = scaleLinear([0, Math.max(range?.most ?? 1, ...bars.map(({ count }) => count))], [100, 0]).nice(4);
  const labelEvery = Math.ceil(bars.length / 8);
  return (
    <ChartFrame
      title={title}
      xTicks={bars
        .filter((_, index) => index % labelEvery === 0)
        .map(({ label }) => ({ at: snap((x(label) ?? 0) + x.bandwidth() / 2), label }))}
      yTicks={y
        .ticks(4)
        .filter(Number.isInteger)
        .map((tick) => ({ at: snap(y(tick)), label: String(tick) }))}
      table={table}
    >
      <path
        data-look="bars"
        d={bars
          .map(
            ({ label, count }) => `M${snap(x(label) ?? 0)} 100V${snap(y(count))}h${snap(x.bandwidth())}V100z`,
          )
          .join("")}
      />
      {range && <path data-look="guide" d={`M0 ${snap(y(range.least))}h100M0 ${snap(y(range.most))}h100`} />}
    </ChartFrame>
  );
}
