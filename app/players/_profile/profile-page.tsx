import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { Shell } from "@/app/_frame/shell";
import { StaticHtml } from "@/app/_live/static-html";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { Rivals } from "@/app/_ui/rivals";
import { RuleSetTabs } from "@/app/_ui/rule-set-tabs";
import { pageNumber, profilePathOf, type Query, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { Titles } from "@/app/clubs/titles";
import { BlockButton } from "@/app/settings/block-button";
import { isRefusal } from "@/lib/base/refusals";
import { lonePlayer } from "@/lib/core/game/players";
import { RESULTS } from "@/lib/core/game/result";
import { RULES_GROUPS } from "@/lib/core/rules/rule-sets";
import { blockedNames } from "@/lib/moderation/blocks";
import { type Profile, type ProfileQuery, type Statistics, viewProfile } from "@/lib/stats/profile";
import { DailyGames } from "./daily-games";
import { Categories, Luck, Overview, Progress } from "./figures";
import { HeadToHead, History, type View } from "./games";

/** All of a player's figures, charts and games. Without a name, the visitor's own. */
export async function ProfilePage({ named, asked }: { named?: string; asked: Query }): Promise<ReactNode> {
  const { t, nameOf } = words();
  const { context, viewer } = await visit();
  const query: ProfileQuery = {
    rules: RULES_GROUPS.find((id) => id === asked.rules),
    isUnaided: asked.games === "unaided",
    allRivals: asked.opponents === "all",
    opponent: asked.opponent?.toString(),
    result: RESULTS.find((result) => result === asked.result),
    page: pageNumber(asked),
  };
  const profile = await viewProfile(context, viewer, named, query);
  if (isRefusal(profile)) return <NotFound what="player" />;
  const { name, isMine, isPrivate, statistics, player, myRecord } = profile;
  const isBlocked = viewer !== undefined && !isMine && (await blockedNames(context, viewer)).includes(name);

  const path = profilePathOf({ name, isGuest: player.role === "guest" });
  const title = nameOf(player);

  return (
    <Shell
      title={title}
      heading={
        <span className="entry">
          <Avatar player={player} />
          <Named text={title} players={[player]} />
        </span>
      }
      tab={isMine ? "me" : undefined}
      back={isMine ? "/me" : undefined}
      width="wide"
      path={path}
    >
      {viewer && !isMine && (
        <div className="row">
          {!isBlocked && (
            <a className="primary" href={withQuery("/games/new", { invite: name })}>
              {t("profile.invite")}
            </a>
          )}
          <BlockButton name={name} isBlocked={isBlocked} from={path} />
        </div>
      )}
      {viewer && myRecord && myRecord.games > 0 && (
        <section className="paper stack">
          <h2>{t("rivals.ours")}</h2>
          <Rivals me={lonePlayer(viewer)} rivals={[{ ...player, ...myRecord }]} />
        </section>
      )}
      {isPrivate && <p className="paper">{isMine ? t("profile.privateMine") : t("profile.private")}</p>}
      {player.role === "account" && <Titles name={name} />}
      {statistics && (
        <Sections
          path={path}
          profile={profile}
          statistics={statistics}
          query={query}
          timeZone={viewer?.timeZone}
        />
      )}
      <DailyGames profile={profile} />
      {viewer && !isMine && (
        <a className="quiet small-print" href={withQuery("/report", { player: name })}>
          {t("report.thisName")}
        </a>
      )}
    </Shell>
  );
}

function Sections({
  path,
  profile,
  statistics,
  query,
  timeZone,
}: {
  path: string;
  profile: Profile;
  statistics: Statistics;
  query: ProfileQuery;
  timeZone?: string;
}): ReactNode {
  const { t, gameName, plainNameOf } = words();
  const choices = { rules: statistics.rules, games: query.isUnaided ? "unaided" : undefined };
  const view: View = { path, choices };
  return (
    <>
      <RuleSetTabs
        hasHouse={statistics.hasHouseGames}
        current={statistics.rules}
        hrefOf={(rules) => withQuery(path, { ...choices, rules })}
      />
      <section className="paper stack">
        {statistics.games > 0 ? (
          <StaticHtml>
            <Overview statistics={statistics} />
          </StaticHtml>
        ) : (
          <>
            <h2>
              {t(statistics.daily ? "profile.emptyButDaily" : "profile.empty", {
                rules: gameName(statistics.rules),
              })}
            </h2>
            <p>
              {t("profile.emptyText")} {profile.isMine && <a href="/games/new">{t("profile.start")}</a>}
            </p>
          </>
        )}
        {statistics.hasAidedGames && (
          <a
            className="quiet"
            href={withQuery(path, { ...choices, games: query.isUnaided ? undefined : "unaided" })}
          >
            {query.isUnaided ? t("profile.includeAided") : t("profile.leaveOutAided")}
          </a>
        )}
      </section>
      {statistics.games > 0 && (
        <div className="columns">
          <div className="stack">
            <StaticHtml>
              <Progress statistics={statistics} />
              <Luck statistics={statistics} />
            </StaticHtml>
          </div>
          <div className="stack">
            <StaticHtml>
              <Categories statistics={statistics} />
              <HeadToHead statistics={statistics} view={view} name={plainNameOf(profile.player)} />
            </StaticHtml>
            <History
              statistics={statistics}
              view={view}
              query={query}
              canDownload={profile.canDownload}
              timeZone={timeZone}
            />
          </div>
        </div>
      )}
    </>
  );
}
