import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { following } from "@/app/_live/follow";
import { Name } from "@/app/_ui/name";
import { Named } from "@/app/_ui/named";
import { clubPath, gamePath, type PageProps, withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import styles from "@/app/clubs/clubs.module.css";
import { NoClub } from "@/app/clubs/no-club";
import { type FixtureView, type LeaguePage as View, viewLeague } from "@/lib/clubs/league-view";
import { countIn } from "../../../forms";
import {
  EarlierLeagues,
  LeagueRules,
  LeagueStatus,
  LeagueTable,
  LeagueTerms,
  OnHoliday,
} from "../../league-parts";

export default async function LeaguePage({
  params,
  searchParams,
}: PageProps<"id" | "number">): Promise<ReactNode> {
  const { t } = words();
  const { id, number: typed } = await params;
  const number = countIn(typed) ?? 0;
  const path = `${clubPath(id)}/leagues/${number}`;
  const { context, viewer } = await signedInVisit(path);
  const round = countIn((await searchParams).round);
  const view = await viewLeague(context, viewer, id, number, round);
  if (!view) return <NoClub />;
  const { league, clubName, isOwner } = view;
  const title = t("league.title", { number });

  return (
    <Shell
      tab="clubs"
      back={clubPath(id)}
      title={title}
      path={path}
      follows={following(view, `/poll${path}`, { round })}
    >
      <p className="muted">
        <Name>{clubName}</Name>
      </p>
      <section className="paper stack">
        <LeagueStatus league={league} />
        <OnHoliday league={league} />
        {league.table.length > 0 && <LeagueTable rows={league.table} isFull />}
      </section>
      {league.rounds > 0 && <Round view={view} path={path} />}
      <section className="paper stack">
        <h2>{t("league.rules")}</h2>
        <LeagueTerms league={league} />
        <LeagueRules />
      </section>
      <EarlierLeagues clubId={id} league={league} />
      <div>
        {league.status === "playing" && league.me === "in" && (
          <a className="quiet" href={`${clubPath(id)}/confirm/drop-out`}>
            {t("league.dropOut")}
          </a>
        )}
        {league.status === "playing" && isOwner && (
          <a className="quiet" href={`${clubPath(id)}/confirm/call-off`}>
            {t("league.callOff")}
          </a>
        )}
      </div>
    </Shell>
  );
}

function Round({ view: { league, shown }, path }: { view: View; path: string }): ReactNode {
  const { t, nameOf } = words();
  const { round, fixtures, bye } = shown;
  const hrefOf = (other: number): string => `${withQuery(path, { round: other })}#round`;
  return (
    <section id="round" className="paper stack">
      <h2>{t("league.round", { round, rounds: league.rounds })}</h2>
      <table className={`linked ${styles.tight}`}>
        <tbody>
          {fixtures.map((fixture, index) => {
            const [home, away] = fixture.sides;
            const result = wordFixture(fixture);
            return (
              <tr key={index}>
                <td>
                  <Named
                    text={t("league.pair", { home: nameOf(home.player), away: nameOf(away.player) })}
                    players={[home.player, away.player]}
                  />
                </td>
                <td>
                  {fixture.gameId ? <a href={gamePath(fixture.gameId)}>{result}</a> : <small>{result}</small>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {bye && (
        <small>
          <Named text={t("league.bye", { name: nameOf(bye) })} players={[bye]} />
        </small>
      )}
      <nav className="row" aria-label={t("league.rounds")}>
        {round > 1 && (
          <a className="button" rel="prev" href={hrefOf(round - 1)}>
            {t("league.toRound", { round: round - 1 })}
          </a>
        )}
        {round < league.rounds && (
          <a className="button" rel="next" href={hrefOf(round + 1)}>
            {t("league.toRound", { round: round + 1 })}
          </a>
        )}
      </nav>
    </section>
  );
}

function wordFixture({ state, sides }: FixtureView): string {
  const { t, nameOf } = words();
  if (state === "played") return t("league.score", { home: sides[0].total ?? 0, away: sides[1].total ?? 0 });
  if (state !== "forfeit") return t(`league.fixture.${state}`);
  const winner = sides.find(({ fate }) => fate === "won");
  return winner ? t("league.fixture.forfeit", { name: nameOf(winner.player) }) : t("league.fixture.void");
}
