import type { ReactNode } from "react";
import { KnocksHere } from "@/app/_door/knocks";
import { Shell } from "@/app/_frame/shell";
import { KeepGames } from "@/app/_guest/keep";
import { following } from "@/app/_live/follow";
import { PageIcon } from "@/app/_ui/page-icon";
import { Name } from "@/app/_ui/name";
import { Named } from "@/app/_ui/named";
import { type PageProps, clubPath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { questionIn } from "@/app/clubs/forms";
import { ClubNotices, NoticeForms } from "@/app/clubs/notices";
import type { ClubView } from "@/lib/clubs/view";
import { viewClubHome } from "@/lib/workflows/home";
import styles from "../clubs.module.css";
import { Daily } from "./daily";
import { LatestGames, RunningGames, StartGame } from "./games";
import { Invitation } from "./invitation";
import { LeaguePanel } from "./league-panel";
import { EarlierLeagues } from "./league-parts";
import { Company, Members } from "./members";
import { TallySheet } from "./tally";

export default async function ClubPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const { t, listOf, plainNameOf } = words();
  const [{ context, viewer, origin }, { id }, query] = [await visit(), await params, await searchParams];
  const question = questionIn(query);
  const club = await viewClubHome(context, viewer, id, question);
  if (!club) return <Invitation clubId={id} query={query} />;
  const path = clubPath(id);
  const asked = { show: question.showsAll ? "all" : undefined, wins: question.isMonth ? "month" : undefined };
  const isLeagueOn = club.league?.status === "signing-up" || club.league?.status === "playing";
  const league = <LeaguePanel club={club} />;
  return (
    <Shell
      title={club.name}
      heading={<Name>{club.name}</Name>}
      aside={<BarLinks club={club} />}
      tab="clubs"
      back="/clubs"
      width="wide"
      path={path}
      follows={following(club, `/poll${path}`, asked)}
    >
      <div className="columns">
        <div className="stack">
          <KnocksHere knocks={club.knocks} path={path} />
          <ClubNotices notices={club.notices.filter(({ kind }) => kind !== "league-open")} />
          {club.invited.length > 0 && (
            <p className="muted">
              <Named
                text={t("club.asked", { names: listOf(club.invited.map(plainNameOf)) })}
                players={club.invited}
              />
            </p>
          )}
          <Company club={club} link={origin + withQuery(path, { join: club.code })} />
          <RunningGames club={club} />
          {club.size + club.tally.games > 1 && <TallySheet club={club} isMonth={question.isMonth} />}
          <StartGame club={club} />
          {isLeagueOn && league}
          <LatestGames club={club} />
        </div>
        <div className="stack">
          <Daily club={club} origin={origin} />
          {!isLeagueOn && league}
          {club.league && <EarlierLeagues clubId={id} league={club.league} />}
          <Members club={club} />
          {viewer?.isGuest && <KeepGames next={path} />}
          {!club.isOwner && (
            <a className="quiet" href={`${path}/confirm/leave`}>
              {t("club.leave")}
            </a>
          )}
        </div>
      </div>
      {club.notices.length > 0 && <NoticeForms path={path} />}
    </Shell>
  );
}

function BarLinks({ club: { id, unread, isOwner } }: { club: ClubView }): ReactNode {
  const { t } = words();
  return (
    <>
      <a
        className={styles.barLink}
        href={`${clubPath(id)}/talk`}
        aria-label={unread > 0 ? `${t("talk.title")} ${t("talk.unread")}` : t("talk.title")}
      >
        <PageIcon name="talk" />
        {unread > 0 && <b>{unread}</b>}
      </a>
      {isOwner && (
        <a className={styles.barLink} href={`${clubPath(id)}/manage`} aria-label={t("club.manage")}>
          <PageIcon name="sliders" />
        </a>
      )}
    </>
  );
}
