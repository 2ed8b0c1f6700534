import type { ReactNode } from "react";
import { linkLineOf } from "@/app/_home/game-lines";
import { Figures } from "@/app/_ui/figures";
import { LinkList } from "@/app/_ui/link-list";
import { NotFound } from "@/app/_ui/not-found";
import { Shell } from "@/app/_ui/shell";
import { currentViewer } from "@/app/_web/auth";
import { type PageProps, playerPath, withQuery } from "@/app/_web/paths";
import { BlockButton } from "@/app/settings/block-button";
import { blockedNames } from "@/lib/play/blocks";
import { viewProfile } from "@/lib/stats/profile";
import { percent } from "@/lib/words";
import { scope } from "@/server/scope";

export default async function ProfilePage({ params }: PageProps<"name">): Promise<ReactNode> {
  const { context } = scope();
  const profile = await viewProfile(context, decodeURIComponent((await params).name));
  if (!profile) return <NotFound what="player" />;
  const viewer = await currentViewer();
  const { name, games, contests, wins, ties, best, mean, yahtzees, recent } = profile;
  return (
    <Shell title={name}>
      <h1>{name}</h1>
      {viewer && viewer.name !== name && (
        <div className="row">
          <a className="button" href={withQuery("/games/new", { invite: name })}>
            Invite to a game
          </a>
          <BlockButton
            name={name}
            isBlocked={(await blockedNames(context, viewer)).includes(name)}
            from={playerPath(name)}
          />
        </div>
      )}
      <section className="paper">
        <Figures
          figures={{
            Games: games,
            Wins: wins,
            Ties: ties,
            "Win rate": contests ? percent(wins / contests) : "–",
            "Best score": games ? best : "–",
            "Mean score": games ? mean.toFixed(1) : "–",
            Yahtzees: yahtzees,
          }}
        />
      </section>
      <section className="paper stack">
        <h2>Recent games</h2>
        {games > 0 ? (
          <LinkList lines={recent.map((game) => linkLineOf(game, context.now()))} />
        ) : (
          <p>No finished games yet.</p>
        )}
      </section>
    </Shell>
  );
}
