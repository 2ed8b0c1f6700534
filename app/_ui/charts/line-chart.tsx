import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { ReactNode } from "react";
import { ChartFrame, snap } from "./frame";

export interface Series {
  readonly name: string;
  readonly values: readonly number[];
  /** A player's own. */
  readonly colour?: number;
  /** By default a line in the next colour. A guide is a benchmark to compare with. */
  readonly look?: "dots" | "guide";
}

interface Props {
  readonly title: string;
  /** What the steps along the chart are, and the number of the first. */
  readonly step: string;
  readonly first: number;
  /** The least and the most that a value can be. By default the axis fits the values. */
  readonly range?: readonly [number, number];
  readonly series: readonly Series[];
}

export function LineChart({ title, step, first, range, series }: Props): ReactNode {
  const steps = Math.max(...series.map(({ values }) => values.length));
  const all = series.flatMap(({ values }) => values);
  const x = scaleLinear([first, first + steps - 1], [1, 99]);
  const y = scaleLinear(
    range ?? [Math.floor(Math.min(...all)), Math.ceil(Math.max(...all) + 0.01)],
    [100, 0],
  ).nice(4);
  const draw = line<number>(
    (_, index) => x(first + index),
    (value) => y(value),
  ).digits(1);
  const lines = series.filter(({ look }) => !look);
  const drawn = series.map((one) => ({ ...one, look: one.look ?? String(lines.indexOf(one)) }));
  const tabled = series.filter(({ look }) => look !== "guide");

  return (
    <ChartFrame
      title={title}
      xTicks={x
        .ticks(5)
        .filter(Number.isInteger)
        .map((tick) => ({ at: snap(x(tick)), label: String(tick) }))}
      yTicks={y.ticks(4).map((tick) => ({ at: snap(y(tick)), label: String(tick) }))}
      legend={drawn}
      table={{
        head: [step, ...tabled.map(({ name }) => name)],
        rows: Array.from({ length: steps }, (_, index) => [
          first + index,
          ...tabled.map(({ values }) => (values[index] === undefined ? "–" : snap(values[index]))),
        ]),
      }}
    >
      {/* A stroke of no length with round ends is a dot that stays round when the frame is stretched. */}
      {drawn.map(({ look, colour, values }) => (
        <path
          data-colour={colour}
          key={look}
          data-look={look}
          d={
            look === "dots"
              ? values.map((value, index) => `M${snap(x(first + index))} ${snap(y(value))}h0`).join("")
              : (draw(values) ?? "")
          }
        />
      ))}
    </ChartFrame>
  );
}
