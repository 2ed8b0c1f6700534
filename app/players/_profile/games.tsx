import type { ReactNode } from "react";
import { StaticHtml } from "@/app/_live/static-html";
import { DownloadLink } from "@/app/_ui/download-link";
import { Field, Select, StatedForm } from "@/app/_ui/form";
import { wordOpponents, wordResult } from "@/app/_ui/game-words";
import { type LinkLine, LinkList } from "@/app/_ui/link-list";
import { Named } from "@/app/_ui/named";
import { Pager } from "@/app/_ui/pager";
import { TableHead } from "@/app/_ui/table-head";
import { gamePath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { recordName } from "@/lib/core/game/players";
import type { HistoryLine } from "@/lib/stats/history";
import type { ProfileQuery, Statistics } from "@/lib/stats/profile";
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
  const { t, nameOf } = words();
  return (
    rivals.length > 0 && (
      <section id="opponents" className="paper stack">
        <h2>{t("rivals.title")}</h2>
        <small>{t("rivals.text", { name })}</small>
        <table className="linked">
          <TableHead
            columns={[t("rivals.against"), t("rivals.ahead"), t("rivals.level"), t("rivals.behind")]}
          />
          <tbody>
            {rivals.map(({ isViewer, games, ahead, behind, ...rival }, index) => (
              <tr key={index}>
                <td>
                  {rival.role !== "account" && rival.role !== "bot" ? (
                    <Named text={nameOf(rival)} players={[rival]} />
                  ) : (
                    <a href={`${withQuery(path, { ...choices, opponent: recordName(rival) })}#history`}>
                      <Named text={nameOf(rival)} players={[rival]} />
                    </a>
                  )}
                  {isViewer && ` ${t("rivals.you")}`}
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
            {t("rivals.all")}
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
  canDownload,
  timeZone,
}: Props & { query: ProfileQuery; canDownload: boolean; timeZone?: string }): ReactNode {
  const { t } = words();
  const { opponent, result, page } = query;
  return (
    <section id="history" className="paper stack">
      <h2>{t("history.title")}</h2>
      <StatedForm action={`${path}#history`} state={{}}>
        {Object.entries(choices).map(
          ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
        )}
        <div className={styles.filters}>
          <Field
            name="opponent"
            label={t("history.opponent")}
            defaultValue={opponent}
            placeholder={t("history.anyone")}
            autoCapitalize="none"
          />
          <Select
            name="result"
            label={t("history.result")}
            defaultValue={result}
            options={[
              ["", t("history.any")],
              ["won", t("history.won")],
              ["tied", t("history.tied")],
              ["lost", t("history.lost")],
              ["solo", t("history.solo")],
            ]}
          />
        </div>
        <button className="button">{t("history.filter")}</button>
      </StatedForm>
      {history.lines.length > 0 ? (
        <StaticHtml>
          <LinkList lines={history.lines.map((line) => linkLineOf(line, timeZone))} />
        </StaticHtml>
      ) : (
        <p>{t("history.none")}</p>
      )}
      <Pager
        page={page}
        hasMore={history.hasMore}
        hrefOf={(number) => `${withQuery(path, { ...choices, opponent, result, page: number })}#history`}
      />
      {canDownload && (
        <div>
          <DownloadLink href={`${path}/history.csv`}>{t("history.csv")}</DownloadLink>
          <DownloadLink href={`${path}/history.csv?separator=semicolon`}>
            {t("history.semicolons")}
          </DownloadLink>
        </div>
      )}
    </section>
  );
}

function linkLineOf(line: HistoryLine, timeZone?: string): LinkLine {
  const { t, inTimeZone, signed } = words();
  const details = [
    line.isFullCard ? t("common.points", { points: line.total }) : t("history.unfinished"),
    inTimeZone(line.endedAt, "date", timeZone),
    line.ratingChange !== null && t("standings.rating", { change: signed(line.ratingChange, 0) }),
    line.hasBots && t("history.bots"),
    line.hints && t("history.hints"),
  ];
  return {
    href: `${gamePath(line.gameId)}/review`,
    title: wordOpponents(line.opponents),
    detail: details.filter(Boolean).join(" · "),
    aside: <b>{wordResult(line.result, line.rank)}</b>,
  };
}
