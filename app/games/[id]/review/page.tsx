import type { ReactNode } from "react";
import { LineChart } from "@/app/_ui/charts/line-chart";
import { NotFound } from "@/app/_frame/not-found";
import { Message } from "@/app/_frame/sheet";
import { Shell } from "@/app/_frame/shell";
import { currentViewer } from "@/app/_web/auth";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { reviewGame } from "@/lib/play/coaching";
import { isRefusal, wordRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";
import { PlayerReview } from "./player-review";
import { Replay } from "./replay";

export default async function ReviewPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { id } = await params;
  const review = await reviewGame(scope().context, await currentViewer(), id);
  if (isRefusal(review)) {
    if (review.refused === "no-such-game") return <NotFound what="game" />;
    return (
      <Message
        title="No review yet"
        text={wordRefusal(review.refused)}
        href={gamePath(id)}
        link="Back to the game"
      />
    );
  }

  const { game, seats, verdict } = review;
  return (
    <Shell title="Review">
      <h1>Luck or skill?</h1>
      <section className="paper stack">
        <p>
          <strong>{verdict}</strong>
        </p>
        <h2>Expected final score, round by round</h2>
        <LineChart
          title="Expected final score"
          step="After round"
          first={0}
          series={seats.map(({ seat, review }) => ({
            name: seat.name,
            values: [review.average, ...review.turns.map(({ expected }) => expected)],
          }))}
        />
        <small>
          The coach plays for the highest average score, not for the win. A gamble from behind may be right
          even when it costs points.
        </small>
      </section>
      {seats
        .toSorted((a, b) => Number(b.seat.isMe) - Number(a.seat.isMe) || a.seat.rank - b.seat.rank)
        .map((reviewed) => (
          <PlayerReview key={reviewed.seat.number} game={game} {...reviewed} />
        ))}
      <Replay game={game} seats={seats} />
      <p>
        <a className="button" href={gamePath(id)}>
          Back to the game
        </a>
      </p>
    </Shell>
  );
}
