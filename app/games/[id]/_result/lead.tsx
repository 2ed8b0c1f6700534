import type { ReactNode } from "react";
import { LineChart } from "@/app/_ui/charts/line-chart";
import { words } from "@/app/_web/visit";
import { leadOf, runningTotals } from "@/lib/core/game/lead";
import { sum } from "@/lib/core/rules/dice";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { GameView } from "@/lib/game-views/game-view";

/** How the lead changed among those who played to the end. Totals all climb alike, so each is drawn against their mean. */
export function Lead({ game }: { game: GameView }): ReactNode {
  const { t, nameOf } = words();
  const seats = game.seats.filter((seat) => !seat.out);
  if (seats.length < 2) return null;
  const totals = seats.map((seat) => runningTotals(ruleSetOf(game.rules), seat));
  const { changes, since } = leadOf(totals);
  const meanAfter = (round: number): number => sum(totals.map((seat) => seat[round] ?? 0)) / seats.length;
  return (
    <section className="paper stack">
      <h2>{t("lead.title")}</h2>
      <p>
        {t("lead.changes", { changes })} {since !== undefined && t("lead.since", { since })}
      </p>
      <LineChart
        title={t("lead.chart")}
        step={t("review.step")}
        first={0}
        series={seats.map((seat, index) => ({
          name: nameOf(seat),
          colour: seat.colour,
          values: (totals[index] ?? []).map((total, round) => total - meanAfter(round)),
        }))}
      />
    </section>
  );
}
