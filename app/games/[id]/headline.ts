import { categoryName } from "@/lib/game/card";
import { RULE_SETS } from "@/lib/game/rules";
import { rollsLeft, type Turn } from "@/lib/game/state";
import type { GameView, SeatView } from "@/lib/play/view";
import { listOf, plural } from "@/lib/words";

/** The state of a game in words: for its title, its first heading and a screen reader. */
export interface Headline {
  readonly main: string;
  readonly detail: string;
  /** What has happened lately. */
  readonly news: string;
}

/** The seat whose dice lie on the table. */
export function seatInPlay(game: GameView): SeatView | undefined {
  return game.seats.find((seat) => seat.isToMove);
}

export function headlineOf(game: GameView): Headline {
  if (game.status === "lobby") return lobbyHeadline(game);
  if (game.status === "finished") return resultHeadline(game);

  const news = game.latest
    .map(({ seat, turn }) => `${nameOf(seat)} scored ${wordScore(game, turn)}.`)
    .join(" ");
  const seat = seatInPlay(game);
  if (!seat) return { main: "Waiting", detail: "", news };
  const dice = seat.rolls.at(-1)?.dice.join(" ") ?? "Not rolled yet";
  const left = rollsLeft(seat);
  return {
    main: seat.isMe ? "Your turn" : `${seat.name}’s turn`,
    detail: `${dice}, ${left > 0 ? plural(left, "roll") : "no rolls"} left`,
    news,
  };
}

export function nameOf(seat: SeatView): string {
  return seat.isMe ? "You" : seat.name;
}

export function wordScore(game: GameView, { score, bonus }: Turn): string {
  return `${score.points} in ${categoryName(RULE_SETS[game.rules], score.category)}${bonus > 0 ? ` and a bonus of ${bonus}` : ""}`;
}

function lobbyHeadline({ seats, size, me, rules }: GameView): Headline {
  const host = seats.find((seat) => seat.isHost)?.name ?? "";
  return {
    main: me ? "Waiting for players" : `${host} invites you to play ${RULE_SETS[rules].name}`,
    detail: `${seats.length} of ${size} seats taken`,
    news: `At the table: ${listOf(seats.map((seat) => seat.name))}.`,
  };
}

function resultHeadline({ seats }: GameView): Headline {
  const winners = seats.filter((seat) => seat.rank === 1);
  const names = listOf(winners.map((seat) => (seat.isMe && winners.length === 1 ? "You" : seat.name)));
  const detail = plural(winners[0]?.total ?? 0, "point");
  const news = "The game is over.";
  if (seats.length === 1) return { main: `${names} finished`, detail, news };
  if (winners.length > 1) return { main: `${names} share the win`, detail: `${detail} each`, news };
  return { main: `${names} ${winners[0]?.isMe ? "win" : "wins"}`, detail, news };
}
