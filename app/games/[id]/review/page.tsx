import type { ReactNode } from "react";
import { Message } from "@/app/_frame/sheet";
import { Shell } from "@/app/_frame/shell";
import { ReloadSoon } from "@/app/_live/reload-soon";
import { LineChart } from "@/app/_ui/charts/line-chart";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { reviewGame } from "@/lib/game-views/review";
import { wordVerdict } from "@/lib/words/verdict";
import { NoGame } from "../no-game";
import { PlayerReview } from "./player-review";
import { Replay } from "./replay";
import { StepBoard } from "./step-board";
import { Swings } from "./swings";

export default async function ReviewPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const { t, nameOf } = words();
  const { id } = await params;
  const { context, viewer } = await visit();
  const review = await reviewGame(context, viewer, id);
  if (isRefusal(review)) {
    if (review.refused === "no-such-game" || review.refused === "daily-sealed")
      return <NoGame refusal={review} />;
    const isThinking = review.refused === "coach-thinking";
    return (
      <>
        <Message
          title={isThinking ? t("review.title") : t("review.notYet")}
          text={t(`refusal.${review.refused}`)}
          href={gamePath(id)}
          link={t("common.backToGame")}
        />
        {isThinking && <ReloadSoon />}
      </>
    );
  }

  const { game, seats, decider } = review;
  if (seats.length === 0)
    return (
      <Message
        title={t("review.title")}
        text={t("review.private")}
        href={gamePath(id)}
        link={t("common.backToGame")}
      />
    );
  const story = await review.story();
  const { steps } = story;
  const { move } = await searchParams;
  const step = steps.find(({ at }) => String(at) === move);
  if (step) return <StepBoard review={review} steps={steps} step={step} />;
  return (
    <Shell title={t("review.title")} heading={t("review.heading")} tab="none" back={gamePath(id)}>
      <section className="paper stack">
        {decider && (
          <p>
            <strong>{wordVerdict(words(), decider)}</strong>
          </p>
        )}
        {seats.length < game.seats.length && <p>{t("review.private")}</p>}
        {game.seats.length > 1 && steps.length > 0 && <Swings review={review} story={story} />}
        <h2>{t("review.chartHeading")}</h2>
        <LineChart
          title={t("review.chart")}
          step={t("review.step")}
          first={0}
          series={seats.map(({ seat, review }) => ({
            name: nameOf(seat),
            colour: seat.colour,
            values: [review.average, ...review.turns.map(({ expected }) => expected)],
          }))}
        />
      </section>
      {seats
        .toSorted((a, b) => Number(b.seat.isMe) - Number(a.seat.isMe) || a.seat.rank - b.seat.rank)
        .map((reviewed) => (
          <PlayerReview key={reviewed.seat.number} game={game} steps={steps} {...reviewed} />
        ))}
      <Replay game={game} steps={steps} seats={seats} />
      <p>
        <a className="button" href={gamePath(id)}>
          {t("common.backToGame")}
        </a>
      </p>
    </Shell>
  );
}
