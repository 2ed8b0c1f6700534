import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { following } from "@/app/_live/follow";
import { Name } from "@/app/_ui/name";
import { ShareLink } from "@/app/_ui/share-link";
import { clubCodeIn, clubPath, type PageProps, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { viewClub } from "@/lib/clubs/view";
import { Daily, LatestGames, Members } from "./boards";
import { Invitation } from "./invitation";
import { LeaguePanel } from "./league-panel";
import { EarlierLeagues } from "./league-parts";

export default async function ClubPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const [{ context, viewer, origin }, { id }, query] = [await visit(), await params, await searchParams];
  const show = query.show === "all" ? query.show : undefined;
  const club = await viewClub(context, viewer, id, show === "all");
  if (!club) return <Invitation clubId={id} code={clubCodeIn(query.join)} />;
  const path = clubPath(id);
  const isAlone = club.size === 1;
  const isLeagueOn = club.league?.status === "signing-up" || club.league?.status === "playing";
  const league = <LeaguePanel club={club} />;
  const share = (
    <section className="paper stack">
      <h2>{t("club.invite")}</h2>
      <ShareLink
        link={origin + withQuery(path, { join: club.code })}
        label={t("club.link")}
        title={t("club.shareTitle", { club: club.name })}
      />
    </section>
  );

  return (
    <Shell
      title={club.name}
      heading={<Name>{club.name}</Name>}
      tab="clubs"
      back="/clubs"
      path={path}
      follows={following(club, `/poll${path}`, { show })}
    >
      <p className="muted">{t("club.size", { size: club.size })}</p>
      {isAlone && share}
      {isLeagueOn && league}
      <Daily club={club} />
      {!isLeagueOn && league}
      {club.league && <EarlierLeagues clubId={id} league={club.league} />}
      <LatestGames club={club} />
      <Members club={club} />
      {!isAlone && share}
      {club.isOwner ? (
        <a className="quiet" href={`${path}/manage`}>
          {t("club.manage")}
        </a>
      ) : (
        <a className="quiet" href={`${path}/confirm/leave`}>
          {t("club.leave")}
        </a>
      )}
    </Shell>
  );
}
