import type { ReactNode } from "react";
import { BarChart } from "@/app/_ui/charts/bar-chart";
import { LineChart } from "@/app/_ui/charts/line-chart";
import { Figures } from "@/app/_ui/figures";
import { TableHead } from "@/app/_ui/table-head";
import { sum } from "@/lib/core/rules/dice";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { Statistics } from "@/lib/stats/profile";
import { movingMean, readFaces, readMistakes, readTrend } from "@/lib/stats/readings";
import { fairRange, HISTOGRAM_STEP, type Summary } from "@/lib/core/strategy/summary";
import { decimal, percent, plural, signed } from "@/lib/words/format";

interface Props {
  readonly statistics: Statistics;
}

const NONE = "–";
const SPAN = 10;

export function Overview({ statistics: { games, summary, rating, rules } }: Props): ReactNode {
  const { won, tied, lost } = summary.results;
  const contests = won + tied + lost;
  return (
    <>
      <Figures
        figures={{
          [rating?.isEstablished === false ? "Rating (provisional)" : "Rating"]: rating?.value ?? NONE,
          Games: games,
          "Win rate": contests > 0 ? percent((won + tied) / contests) : NONE,
          Wins: won + tied,
          Ties: tied,
          Losses: lost,
          "Best score": summary.cards > 0 ? summary.best : NONE,
          "Mean score": summary.cards > 0 ? decimal(summary.points / summary.cards) : NONE,
          [rules === "yatzy" ? "Yatzys" : "Yahtzees"]: summary.yahtzees,
          "Current streak": summary.streak,
          "Longest streak": summary.longestStreak,
        }}
      />
      <small>
        A tie is a shared win, and counts among the wins. Solo games are neither won nor lost. Scores count
        only for full cards.
      </small>
    </>
  );
}

export function Progress({ statistics: { cards, ratings, rating, summary, perfect } }: Props): ReactNode {
  const totals = cards.map(({ total }) => total);
  const costs = cards.map(({ cost }) => cost);
  const first = summary.cards - cards.length + 1;
  return (
    <section className="paper stack">
      <h2>Getting better?</h2>
      <p>{readTrend(costs)}</p>
      {cards.length > 1 && (
        <>
          <h3>Scores{first > 1 && `, the last ${cards.length}`}</h3>
          <LineChart
            title="Scores"
            step="Card"
            first={first}
            series={[
              { name: "Score", values: totals, look: "dots" },
              { name: `Mean of ${SPAN}`, values: movingMean(totals, SPAN) },
              {
                name: `Perfect play, ${decimal(perfect.mean)}`,
                values: totals.map(() => perfect.mean),
                look: "guide",
              },
            ]}
          />
          <h3>Points given up by choices</h3>
          <LineChart
            title="Points given up"
            step="Card"
            first={first}
            series={[
              { name: "Given up", values: costs, look: "dots" },
              { name: `Mean of ${SPAN}`, values: movingMean(costs, SPAN) },
            ]}
          />
          <h3>How the scores fall</h3>
          <Histogram histogram={summary.histogram} />
        </>
      )}
      {rating && ratings.length > 1 && (
        <>
          <h3>Rating</h3>
          <LineChart
            title="Rating"
            step="Rated game"
            first={rating.games - ratings.length + 1}
            series={[{ name: "Rating", values: ratings }]}
          />
        </>
      )}
    </section>
  );
}

function Histogram({ histogram }: Pick<Summary, "histogram">): ReactNode {
  const floors = Object.keys(histogram).map(Number);
  const lowest = Math.min(...floors);
  const steps = Array.from(
    { length: (Math.max(...floors) - lowest) / HISTOGRAM_STEP + 1 },
    (_, index) => lowest + index * HISTOGRAM_STEP,
  );
  return (
    <BarChart
      title="Cards by score"
      bars={steps.map((floor) => ({ label: String(floor), count: histogram[floor] ?? 0 }))}
      table={{
        head: ["Score", "Cards"],
        rows: steps.map((floor) => [`${floor} to ${floor + HISTOGRAM_STEP - 1}`, histogram[floor] ?? 0]),
      }}
    />
  );
}

export function Categories({ statistics: { rules, summary, perfect } }: Props): ReactNode {
  const { cards, categoryPoints, categoryZeros } = summary;
  return (
    cards > 0 && (
      <section className="paper stack">
        <h2>Where do the points go?</h2>
        <p>{readMistakes(summary)}</p>
        <table>
          <TableHead columns={["Category", "Mean", "Perfect", "Zeros"]} />
          <tbody>
            {RULE_SETS[rules].categories.map(({ id, name }) => (
              <tr key={id}>
                <td>{name}</td>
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
  const { faces, luck, cards } = summary;
  const rolled = sum(faces);
  const range = fairRange(rolled);
  return (
    rolled > 0 && (
      <section className="paper stack">
        <h2>Are the dice fair?</h2>
        {cards > 0 && (
          <p>
            Luck has been worth <strong>{signed(luck)} points</strong> over {plural(cards, "full card")}, or{" "}
            {signed(luck / cards)} a game.
          </p>
        )}
        <p>{readFaces(summary)}</p>
        <h3>Faces among {rolled} dice rolled</h3>
        <BarChart
          title="Faces rolled"
          bars={faces.map((count, index) => ({ label: String(index + 1), count }))}
          range={range}
          table={{
            head: ["Face", "Rolled", "Fair range"],
            rows: faces.map((count, index) => [index + 1, count, `${range.least} to ${range.most}`]),
          }}
        />
        <small>
          Fair dice keep all six between the dashed lines, {range.least} and {range.most}, 19 times out of 20.
        </small>
      </section>
    )
  );
}
