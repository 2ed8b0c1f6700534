import type { ReactNode } from "react";
import { BarChart } from "@/app/_ui/charts/bar-chart";
import { LineChart } from "@/app/_ui/charts/line-chart";
import { Figures } from "@/app/_ui/figures";
import { TableHead } from "@/app/_ui/table-head";
import { strong } from "@/app/_ui/tags";
import { words } from "@/app/_web/visit";
import { sum } from "@/lib/core/rules/dice";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { fairRange, HISTOGRAM_STEP, type Summary } from "@/lib/core/strategy/summary";
import { trendOf } from "@/lib/core/strategy/trend";
import type { Statistics } from "@/lib/stats/profile";
import { movingMean, oddFaces, costliestMistake } from "@/lib/stats/insights";

interface Props {
  readonly statistics: Statistics;
}

const NONE = "–";
const SPAN = 10;

export function Overview({ statistics: { games, summary, rating, rules } }: Props): ReactNode {
  const { t, percent, decimal } = words();
  const { won, tied, lost } = summary.results;
  const contests = won + tied + lost;
  return (
    <>
      <Figures
        figures={{
          [rating?.isEstablished === false ? t("figure.provisional") : t("common.rating")]:
            rating?.value ?? NONE,
          [t("common.games")]: games,
          [t("figure.winRate")]: contests > 0 ? percent((won + tied) / contests) : NONE,
          [t("figure.wins")]: won + tied,
          [t("figure.ties")]: tied,
          [t("figure.losses")]: lost,
          [t("figure.best")]: summary.cards > 0 ? summary.best : NONE,
          [t("figure.mean")]: summary.cards > 0 ? decimal(summary.points / summary.cards) : NONE,
          [t(rules === "yatzy" ? "figure.yatzys" : rules === "yacht" ? "figure.yachts" : "figure.yahtzees")]:
            summary.yahtzees,
          [t("figure.streak")]: summary.streak,
          [t("figure.longestStreak")]: summary.longestStreak,
        }}
      />
      <small>{t("figure.note")}</small>
    </>
  );
}

export function Progress({ statistics: { cards, ratings, rating, summary, perfect } }: Props): ReactNode {
  const { t, decimal } = words();
  const totals = cards.map(({ total }) => total);
  const costs = cards.map(({ cost }) => cost);
  const trend = trendOf(costs);
  const first = summary.cards - cards.length + 1;
  if (!perfect) return <p className="paper">{t("house.noMeans")}</p>;
  return (
    <section className="paper stack">
      <h2>{t("progress.title")}</h2>
      <p>
        {trend
          ? t("progress.trend", { ...trend, now: decimal(trend.now), before: decimal(trend.before) })
          : t("progress.noTrend")}
      </p>
      {cards.length > 1 && (
        <>
          <h3>{first > 1 ? t("progress.lastScores", { count: cards.length }) : t("progress.scores")}</h3>
          <LineChart
            title={t("progress.scores")}
            step={t("progress.card")}
            first={first}
            series={[
              { name: t("common.score"), values: totals, look: "dots" },
              { name: t("progress.mean", { count: SPAN }), values: movingMean(totals, SPAN) },
              {
                name: t("progress.perfect", { points: decimal(perfect.mean) }),
                values: totals.map(() => perfect.mean),
                look: "guide",
              },
            ]}
          />
          <h3>{t("progress.givenUpHeading")}</h3>
          <LineChart
            title={t("move.givenUp")}
            step={t("progress.card")}
            first={first}
            series={[
              { name: t("progress.givenUp"), values: costs, look: "dots" },
              { name: t("progress.mean", { count: SPAN }), values: movingMean(costs, SPAN) },
            ]}
          />
          <h3>{t("progress.spread")}</h3>
          <Histogram histogram={summary.histogram} />
        </>
      )}
      {rating && ratings.length > 1 && (
        <>
          <h3>{t("common.rating")}</h3>
          <LineChart
            title={t("common.rating")}
            step={t("progress.ratedGame")}
            first={rating.games - ratings.length + 1}
            series={[{ name: t("common.rating"), values: ratings }]}
          />
        </>
      )}
    </section>
  );
}

function Histogram({ histogram }: Pick<Summary, "histogram">): ReactNode {
  const { t } = words();
  const floors = Object.keys(histogram).map(Number);
  const lowest = Math.min(...floors);
  const steps = Array.from(
    { length: (Math.max(...floors) - lowest) / HISTOGRAM_STEP + 1 },
    (_, index) => lowest + index * HISTOGRAM_STEP,
  );
  return (
    <BarChart
      title={t("progress.byScore")}
      bars={steps.map((floor) => ({ label: String(floor), count: histogram[floor] ?? 0 }))}
      table={{
        head: [t("common.score"), t("progress.cards")],
        rows: steps.map((floor) => [
          t("common.range", { least: floor, most: floor + HISTOGRAM_STEP - 1 }),
          histogram[floor] ?? 0,
        ]),
      }}
    />
  );
}

export function Categories({ statistics: { summary, perfect } }: Props): ReactNode {
  const { t, decimal, categoryName, percent } = words();
  const { cards, categoryPoints, categoryZeros } = summary;
  const worst = costliestMistake(summary);
  return (
    perfect &&
    cards > 0 && (
      <section className="paper stack">
        {" "}
        <h2>{t("boxes.title")}</h2>
        <p>{worst ? t(`mistake.${worst.kind}`, { points: decimal(worst.cost) }) : t("mistake.none")}</p>
        <table>
          <TableHead columns={[t("card.category"), t("boxes.mean"), t("boxes.perfect"), t("boxes.zeros")]} />
          <tbody>
            {ruleSetOf(perfect.rules).categories.map(({ id }) => (
              <tr key={id}>
                <td>{categoryName(id, perfect.rules)}</td>
                <td>
                  <b>{decimal((categoryPoints[id] ?? 0) / cards)}</b>
                </td>
                <td className="muted">{decimal(perfect.categories[id] ?? 0)}</td>
                <td>{percent((categoryZeros[id] ?? 0) / cards)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    )
  );
}

export function Luck({ statistics: { summary } }: Props): ReactNode {
  const { t, signed, listOf } = words();
  const { faces, luck, cards } = summary;
  const rolled = sum(faces);
  const odd = oddFaces(summary);
  const range = fairRange(rolled);
  return (
    rolled > 0 && (
      <section className="paper stack">
        <h2>{t("luck.title")}</h2>
        {cards > 0 && (
          <p>{t.rich("luck.worth", { strong, points: signed(luck), cards, each: signed(luck / cards) })}</p>
        )}
        <p>
          {odd.length > 0
            ? t("luck.odd", { faces: listOf(odd.map((face) => t("luck.faces", { face }))) })
            : t("luck.even")}
        </p>
        <h3>{t("luck.among", { rolled })}</h3>
        <BarChart
          title={t("luck.chart")}
          bars={faces.map((count, index) => ({ label: String(index + 1), count }))}
          range={range}
          table={{
            head: [t("luck.face"), t("luck.rolled"), t("luck.range")],
            rows: faces.map((count, index) => [index + 1, count, t("common.range", range)]),
          }}
        />
        <small>{t("luck.lines", range)}</small>
      </section>
    )
  );
}
