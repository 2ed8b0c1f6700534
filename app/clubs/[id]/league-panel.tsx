import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { Named } from "@/app/_ui/named";
import { clubPath, gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { LeagueView } from "@/lib/clubs/league-view";
import type { ClubView } from "@/lib/clubs/view";
import { gamesAmong, LEAST_ENTRANTS, MOST_ENTRANTS } from "@/lib/core/league/league";
import { enterLeagueAction, leaveLeagueAction, startLeagueAction } from "../actions";
import { ClubFields } from "../club-form";
import { LeagueRules, LeagueStatus, LeagueTable, LeagueTerms, OnHoliday } from "./league-parts";

/** The rest of the table is on the league's own page. */
const LEADERS = 8;

export function LeaguePanel({ club }: { club: ClubView }): ReactNode {
  const { t } = words();
  const { league, isOwner } = club;
  const path = clubPath(club.id);
  if (league?.status === "signing-up") return <SigningUp club={club} league={league} />;
  return (
    <section id="league" className="paper stack">
      <h2>{league ? t("league.title", { number: league.number }) : t("league.heading")}</h2>
      {league ? <LeagueStatus league={league} /> : <p>{t("league.none")}</p>}
      {league && <OnHoliday league={league} />}
      {league?.status === "playing" && league.me === "in" && <MyFixture league={league} />}
      {league && league.status !== "cancelled" && (
        <LeagueTable rows={league.table.filter(({ isMe }, index) => index < LEADERS || isMe)} />
      )}
      {league && (
        <a className="quiet" href={`${path}/leagues/${league.number}`}>
          {t("league.details")}
        </a>
      )}
      {isOwner && league?.status !== "playing" && (
        <a className="button" href={`${path}/leagues/new`}>
          {t("league.new")}
        </a>
      )}
    </section>
  );
}

function MyFixture({ league: { fixture } }: { league: LeagueView }): ReactNode {
  const { t, nameOf } = words();
  const other = fixture?.sides.find(({ isMe }) => !isMe)?.player;
  if (!fixture || !other) return <p>{t("league.myBye")}</p>;
  return fixture.state === "playing" && fixture.gameId ? (
    <a className="primary" href={gamePath(fixture.gameId)}>
      <Named text={t("league.myGame", { name: nameOf(other) })} players={[other]} />
    </a>
  ) : (
    <p>{t("league.myWait")}</p>
  );
}

function SigningUp({ club, league }: { club: ClubView; league: LeagueView }): ReactNode {
  const { t, listOf, nameOf } = words();
  const { number, table, me } = league;
  const players = table.map(({ player }) => player);
  const count = players.length;
  const fields = <ClubFields clubId={club.id} league={number} />;
  return (
    <section id="league" className="paper stack">
      <h2>{t("league.title", { number })}</h2>
      <LeagueTerms league={league} />
      <OnHoliday league={league} />
      <p>
        <b>
          <Named
            text={t("league.entrants", { count, names: listOf(players.map(nameOf)) })}
            players={players}
          />
        </b>{" "}
        {count < LEAST_ENTRANTS
          ? t("league.needs", { more: LEAST_ENTRANTS - count })
          : !club.isOwner && t("league.awaitsOwner")}
      </p>
      <p>
        {t("league.length", {
          players: Math.max(count, LEAST_ENTRANTS),
          ...gamesAmong(Math.max(count, LEAST_ENTRANTS)),
        })}
      </p>
      {club.blocksEntrant && <p className="notice">{t("league.blocked")}</p>}
      <div className="row">
        {me === "outside" &&
          (count < MOST_ENTRANTS ? (
            <ButtonForm action={enterLeagueAction}>
              {fields}
              <button className="primary">{t("league.enter")}</button>
            </ButtonForm>
          ) : (
            <p>{t("refusal.league-full")}</p>
          ))}
        {club.isOwner && count >= LEAST_ENTRANTS && (
          <ButtonForm action={startLeagueAction}>
            {fields}
            <button className="primary">{t("league.start")}</button>
          </ButtonForm>
        )}
        {me === "in" && (
          <ButtonForm action={leaveLeagueAction}>
            {fields}
            <button className="button">{t("league.withdraw")}</button>
          </ButtonForm>
        )}
      </div>
      <details>
        <summary>{t("league.rules")}</summary>
        <div className="stack">
          <LeagueRules />
        </div>
      </details>
    </section>
  );
}
