import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { Shell } from "@/app/_frame/shell";
import { StaticHtml } from "@/app/_live/static-html";
import { Avatar } from "@/app/_ui/avatar";
import { Name } from "@/app/_ui/name";
import { RuleSetTabs } from "@/app/_ui/rule-set-tabs";
import { pageNumber, type PageProps, playerPath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { Titles } from "@/app/clubs/titles";
import { BlockButton } from "@/app/settings/block-button";
import { isRefusal } from "@/lib/base/refusals";
import { lonePlayer } from "@/lib/core/game/players";
import { RESULTS } from "@/lib/core/game/result";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { blockedNames } from "@/lib/moderation/blocks";
import { type Profile, type ProfileQuery, type Statistics, viewProfile } from "@/lib/stats/profile";
import { DailyGames } from "./daily-games";
import { Duel } from "./duel";
import { Categories, Luck, Overview, Progress } from "./figures";
import { HeadToHead, History, type View } from "./games";
import styles from "./profile.module.css";

export default async function ProfilePage({ params, searchParams }: PageProps<"name">): Promise<ReactNode> {
  const { t } = words();
  const [{ context, viewer }, asked] = [await visit(), await searchParams];
  const query: ProfileQuery = {
    rules: RULE_SET_IDS.find((id) => id === asked.rules),
    isUnaided: asked.games === "unaided",
    allRivals: asked.opponents === "all",
    opponent: asked.opponent?.toString(),
    result: RESULTS.find((result) => result === asked.result),
    page: pageNumber(asked),
  };
  const profile = await viewProfile(context, viewer, decodeURIComponent((await params).name), query);
  if (isRefusal(profile)) return <NotFound what="player" />;
  const { name, isMine, isPrivate, statistics, player, againstMe } = profile;
  const isBlocked = viewer !== undefined && !isMine && (await blockedNames(context, viewer)).includes(name);

  return (
    <Shell title={name} width="wide" path={playerPath(name)}>
      <div className={styles.top}>
        <h1>
          <Avatar player={player} />
          <Name>{name}</Name>
        </h1>
        <div className="row">
          {viewer && !isMine && (
            <>
              {!isBlocked && (
                <a className="button" href={withQuery("/games/new", { invite: name })}>
                  {t("profile.invite")}
                </a>
              )}
              <BlockButton name={name} isBlocked={isBlocked} from={playerPath(name)} />
            </>
          )}
        </div>
      </div>
      {viewer && againstMe && <Duel me={lonePlayer(viewer)} player={player} record={againstMe} />}
      {isPrivate && <p className="paper">{isMine ? t("profile.privateMine") : t("profile.private")}</p>}
      <Titles name={name} />
      {statistics && (
        <Sections profile={profile} statistics={statistics} query={query} timeZone={viewer?.timeZone} />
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
  profile,
  statistics,
  query,
  timeZone,
}: {
  profile: Profile;
  statistics: Statistics;
  query: ProfileQuery;
  timeZone?: string;
}): ReactNode {
  const { t, rulesName } = words();
  const view: View = {
    path: playerPath(profile.name),
    choices: { rules: statistics.rules, games: query.isUnaided ? "unaided" : undefined },
  };
  const { path, choices } = view;
  return (
    <>
      <RuleSetTabs current={statistics.rules} hrefOf={(rules) => withQuery(path, { ...choices, rules })} />
      <section className="paper stack">
        {statistics.games > 0 ? (
          <StaticHtml>
            <Overview statistics={statistics} />
          </StaticHtml>
        ) : (
          <>
            <h2>
              {t(statistics.daily ? "profile.emptyButDaily" : "profile.empty", {
                rules: rulesName(statistics.rules),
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
        <div className={styles.columns}>
          <div>
            <StaticHtml>
              <Progress statistics={statistics} />
              <Luck statistics={statistics} />
            </StaticHtml>
          </div>
          <div>
            <StaticHtml>
              <Categories statistics={statistics} />
              <HeadToHead statistics={statistics} view={view} name={profile.name} />
            </StaticHtml>
            <History
              statistics={statistics}
              view={view}
              query={query}
              isMine={profile.isMine}
              timeZone={timeZone}
            />
          </div>
        </div>
      )}
    </>
  );
}
