import { privateSeats } from "@/lib/accounts/privacy";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { seatKeptBy } from "@/lib/core/game/game";
import { asSeenBy } from "@/lib/core/game/visibility";
import { isToMove, rollsLeft, seatAt } from "@/lib/core/rules/state";
import { type Advice, advise } from "@/lib/core/strategy/advice";
import { type CardReview, reviewCard } from "@/lib/core/strategy/review";
import { type Contender, type Decider, deciderOf } from "@/lib/core/strategy/verdict";
import { loadGame } from "./change";
import { gameView, type GameView, type SeatView } from "./view";

/** A pad does not know how many rolls are `left`, so it is told. */
export async function hintFor(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { left }: { readonly left?: number } = {},
): Promise<Outcome<Advice>> {
  const game = await loadGame(context, gameId);
  if (!game) return refuse("no-such-game");
  const number = seatKeptBy(game, viewer.id);
  if (number === undefined) return refuse("not-seated");
  if (!game.hints) return refuse("hints-off");
  if (game.status !== "playing" || !isToMove(game.state, number)) return refuse("not-your-turn");
  const seat = seatAt(asSeenBy(game, number).state, number);
  const dice = seat.rolls.at(-1)?.dice;
  return dice
    ? advise(context.coaches(game.rules), {
        card: seat.card,
        dice,
        rollsLeft: game.kind === "pad" ? (left ?? 0) : rollsLeft(seat),
      })
    : refuse("roll-first");
}

export interface ReviewedSeat {
  readonly seat: SeatView;
  readonly review: CardReview;
}

export interface GameReview {
  readonly game: GameView;
  readonly seats: readonly ReviewedSeat[];
  /** Absent where it would speak of a private player. */
  readonly decider?: Decider<SeatView & Contender>;
}

/** Only once the game is over: before that, it would be a hint. */
export async function reviewGame(
  context: Context,
  viewer: Viewer | undefined,
  gameId: string,
): Promise<Outcome<GameReview>> {
  const stored = await loadGame(context, gameId);
  if (!stored) return refuse("no-such-game");
  if (stored.status !== "finished")
    return refuse(stored.status === "cancelled" ? "game-cancelled" : "not-over");
  if (stored.kind === "pad") return refuse("no-review");
  const game = gameView(stored, viewer?.id, context.now());
  const seats = game.seats.map((seat) => ({ seat, review: reviewCard(context.coaches(game.rules), seat) }));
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
  };
}
