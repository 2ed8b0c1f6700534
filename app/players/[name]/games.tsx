import type { ReactNode } from "react";
import { wordResult } from "@/app/_home/game-lines";
import { Field, Select, StatedForm } from "@/app/_ui/form";
import { type LinkLine, LinkList } from "@/app/_ui/link-list";
import { Pager } from "@/app/_ui/pager";
import { TableHead } from "@/app/_ui/table-head";
import { gamePath, withQuery } from "@/app/_web/paths";
import type { HistoryLine } from "@/lib/stats/history";
import type { ProfileQuery, Statistics } from "@/lib/stats/profile";
import { inTimeZone, listOf, signed } from "@/lib/words/format";
import styles from "./profile.module.css";

/** The profile's address, and the choices that every link on it keeps. */
export interface View {
  readonly path: string;
  readonly choices: Readonly<Record<string, string | undefined>>;
}

interface Props {
  readonly statistics: Statistics;
  readonly view: View;
}

export function HeadToHead({
  statistics: { rivals, hasMoreRivals },
  view: { path, choices },
  name,
}: Props & { name: string }): ReactNode {
  return (
    rivals.length > 0 && (
      <section id="opponents" className="paper stack">
        <h2>Head to head</h2>
        <small>How often {name} finished ahead of each opponent.</small>
        <table className="linked">
          <TableHead columns={["Against", "Ahead", "Level", "Behind"]} />
          <tbody>
            {rivals.map(({ name, isDeleted, isViewer, games, ahead, behind }, index) => (
              <tr key={index}>
                <td>
                  {isDeleted ? (
                    name
                  ) : (
                    <a href={`${withQuery(path, { ...choices, opponent: name })}#history`}>{name}</a>
                  )}
                  {isViewer && " (you)"}
                </td>
                <td>{ahead}</td>
                <td>{games - ahead - behind}</td>
                <td>{behind}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {hasMoreRivals && (
          <a className="quiet" href={`${withQuery(path, { ...choices, opponents: "all" })}#opponents`}>
            All opponents
          </a>
        )}
      </section>
    )
  );
}

export function History({
  statistics: { history },
  view: { path, choices },
  query,
  isMine,
  timeZone,
}: Props & { query: ProfileQuery; isMine: boolean; timeZone?: string }): ReactNode {
  const { opponent, result, page } = query;
  return (
    <section id="history" className="paper stack">
      <h2>History</h2>
      <StatedForm action={`${path}#history`} state={{}}>
        {Object.entries(choices).map(
          ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
        )}
        <div className={styles.filters}>
          <Field
            name="opponent"
            label="Opponent"
            defaultValue={opponent}
            placeholder="Anyone"
            autoCapitalize="none"
          />
          <Select
            name="result"
            label="Result"
            defaultValue={result}
            options={[
              ["", "Any"],
              ["won", "Won"],
              ["tied", "Tied"],
              ["lost", "Lost"],
              ["solo", "Solo"],
            ]}
          />
        </div>
        <button className="button">Filter</button>
      </StatedForm>
      {history.lines.length > 0 ? (
        <LinkList lines={history.lines.map((line) => linkLineOf(line, timeZone))} />
      ) : (
        <p>No game matches. Try another name or result.</p>
      )}
      <Pager
        page={page}
        hasMore={history.hasMore}
        hrefOf={(number) => `${withQuery(path, { ...choices, opponent, result, page: number })}#history`}
      />
      {isMine && (
        <a className="quiet" href={`${path}/history.csv`}>
          Download my history as CSV
        </a>
      )}
    </section>
  );
}

function linkLineOf(line: HistoryLine, timeZone?: string): LinkLine {
  const details = [
    line.cost === null ? "card not finished" : `${line.total} points`,
    inTimeZone(line.endedAt, "date", timeZone),
    line.ratingChange !== null && `rating ${signed(line.ratingChange, 0)}`,
    line.hasBots && "with bots",
    line.hints && "with hints",
  ];
  return {
    href: `${gamePath(line.gameId)}/review`,
    title: line.opponents.length > 0 ? `With ${listOf(line.opponents)}` : "Solo game",
    detail: details.filter(Boolean).join(" · "),
    aside: wordResult(line.result, line.rank),
  };
}
