import { privateSeats } from "@/lib/accounts/privacy";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withoutState } from "@/lib/base/workers";
import { traitsOf } from "@/lib/core/game/kinds";
import type { CardReview } from "@/lib/core/strategy/review";
import { type Contender, type Decider, deciderOf } from "@/lib/core/strategy/verdict";
import { seenAt, type ReviewedRoll, type Timeline } from "@/lib/core/strategy/win/timeline";
import { loadVisibleGame } from "./visible-game";
import { gameView, type GameView, type SeatView } from "./game-view";

export interface ReviewedSeat {
  readonly seat: SeatView;
  readonly review: CardReview;
}

export interface GameReview {
  readonly game: GameView;
  readonly seats: readonly ReviewedSeat[];
  /** Absent where it would speak of a private player. */
  readonly decider?: Decider<SeatView & Contender>;
  /** Without private players' steps. It is the dear part, so it is worked out when first asked for. */
  readonly story: () => Promise<Timeline>;
  /** The cards as the roller saw them. */
  readonly boardAt: (step: ReviewedRoll) => GameView;
}

/** Only once the game is over: before that, it would be a hint. */
export async function reviewGame(
  context: Context,
  viewer: Viewer | undefined,
  gameId: string,
): Promise<Outcome<GameReview>> {
  const stored = await loadVisibleGame(context, viewer, gameId);
  if (isRefusal(stored)) return stored;
  if (stored.status !== "finished")
    return refuse(stored.status === "cancelled" ? "game-cancelled" : "not-over");
  if (!traitsOf(stored).hasReview) return refuse("no-review");
  if (!context.workers.isCoachReady(stored.rules)) return refuse("coach-thinking");
  const game = gameView(stored, viewer?.id, context.now());
  const cards = await context.workers.cached(
    "reviews",
    stored.rules,
    stored.state.seats.map(({ turns }) => turns),
  );
  const seats = game.seats.flatMap((seat) => {
    const review = cards[seat.number];
    return review ? { seat, review } : [];
  });
  const hidden = await privateSeats(context, viewer, stored);
  const contenders = seats.map(({ seat, review: { luck, cost } }) => ({
    ...seat,
    luck,
    cost,
    isOut: seat.out !== undefined,
  }));
  const isAboutHidden = contenders.some(({ number, rank }) => rank <= 2 && hidden.includes(number));
  return {
    game,
    seats: seats.filter(({ seat }) => !hidden.includes(seat.number)),
    decider: isAboutHidden ? undefined : deciderOf(contenders),
    story: async () => {
      // Talk raises the version, and changes no story.
      const { rounds, steps } = await context.workers.cached(
        "story",
        stored.rules,
        withoutState({ ...stored, version: 0 }),
      );
      return { rounds, steps: steps.filter(({ seat }) => !hidden.includes(seat)) };
    },
    boardAt: ({ at, seat }) =>
      gameView({ ...seenAt(stored, at, seat), status: "finished" }, undefined, game.now),
  };
}
