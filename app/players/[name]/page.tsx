import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { RuleSetTabs } from "@/app/_ui/rule-set-tabs";
import { Shell } from "@/app/_frame/shell";
import { currentViewer } from "@/app/_web/auth";
import { pageNumber, type PageProps, playerPath, withQuery } from "@/app/_web/paths";
import { BlockButton } from "@/app/settings/block-button";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { blockedNames } from "@/lib/play/blocks";
import { isRefusal } from "@/lib/base/refusals";
import { type Profile, type ProfileQuery, type Statistics, viewProfile } from "@/lib/stats/profile";
import { scope } from "@/server/scope";
import { Categories, Luck, Overview, Progress } from "./figures";
import { HeadToHead, History, type View } from "./games";
import styles from "./profile.module.css";

export default async function ProfilePage({ params, searchParams }: PageProps<"name">): Promise<ReactNode> {
  const { context } = scope();
  const [viewer, asked] = [await currentViewer(), await searchParams];
  const query: ProfileQuery = {
    rules: asked.rules?.toString(),
    isUnaided: asked.games === "unaided",
    allRivals: asked.opponents === "all",
    opponent: asked.opponent?.toString(),
    result: asked.result?.toString(),
    page: pageNumber(asked),
  };
  const profile = await viewProfile(context, viewer, decodeURIComponent((await params).name), query);
  if (isRefusal(profile)) return <NotFound what="player" />;
  const { name, isMine, isPrivate, statistics } = profile;

  return (
    <Shell title={name} width="wide" path={playerPath(name)}>
      <div className={styles.top}>
        <h1>{name}</h1>
        <div className="row">
          {isMine && (
            <a className="button" href="/settings">
              Settings
            </a>
          )}
          {viewer && !isMine && (
            <>
              <a className="button" href={withQuery("/games/new", { invite: name })}>
                Invite to a game
              </a>
              <BlockButton
                name={name}
                isBlocked={(await blockedNames(context, viewer)).includes(name)}
                from={playerPath(name)}
              />
            </>
          )}
        </div>
      </div>
      {isPrivate && (
        <p className="paper">
          {isMine
            ? "Your profile is private: only you see these figures, and you are not on the leaderboard. Your opponents’ profiles still show their games with you."
            : "This profile is private."}
        </p>
      )}
      {statistics && (
        <Sections profile={profile} statistics={statistics} query={query} timeZone={viewer?.timeZone} />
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
          <Overview statistics={statistics} />
        ) : (
          <>
            <h2>No finished {RULE_SETS[statistics.rules].name} games yet</h2>
            <p>
              After the first one, this page shows scores, luck and where points are lost.{" "}
              {profile.isMine && <a href="/games/new">Start a game</a>}
            </p>
          </>
        )}
        {statistics.hasAidedGames && (
          <a
            className="quiet"
            href={withQuery(path, { ...choices, games: query.isUnaided ? undefined : "unaided" })}
          >
            {query.isUnaided ? "Include" : "Leave out"} games with bots or hints
          </a>
        )}
      </section>
      {statistics.games > 0 && (
        <div className={styles.columns}>
          <div>
            <Progress statistics={statistics} />
            <Luck statistics={statistics} />
          </div>
          <div>
            <Categories statistics={statistics} />
            <HeadToHead statistics={statistics} view={view} name={profile.name} />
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
