import type { ReactNode } from "react";
import { linkLineOf } from "@/app/_home/game-lines";
import { Figures } from "@/app/_ui/figures";
import { LinkList } from "@/app/_ui/link-list";
import { NotFound } from "@/app/_ui/not-found";
import { Shell } from "@/app/_ui/shell";
import type { PageProps } from "@/app/_web/paths";
import { viewProfile } from "@/lib/stats/profile";
import { percent } from "@/lib/words";
import { scope } from "@/server/scope";

export default async function ProfilePage({ params }: PageProps<"name">): Promise<ReactNode> {
  const { context } = scope();
  const profile = await viewProfile(context, decodeURIComponent((await params).name));
  if (!profile) return <NotFound what="player" />;
  const { name, games, contests, wins, ties, best, mean, yahtzees, recent } = profile;
  return (
    <Shell title={name}>
      <h1>{name}</h1>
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
