import { categoryName } from "@/lib/core/rules/card";
import type { OutReason } from "@/lib/core/rules/moves";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { rollsLeft, type Turn } from "@/lib/core/rules/state";
import type { GameView, SeatView } from "@/lib/play/view";
import { listOf, plural } from "./format";

/** The state of a game in words: for its title, its first heading and a screen reader. */
export interface Headline {
  readonly main: string;
  readonly detail: string;
  /** What has happened lately. */
  readonly news: string;
}

/** The seat whose dice lie on the table. */
export function seatInPlay(game: GameView): SeatView | undefined {
  return game.seats.find((seat) => seat.isToMove && (game.pace === "in-turn" || seat.isMe));
}

export function headlineOf(game: GameView): Headline {
  if (game.status === "lobby") return lobbyHeadline(game);
  if (game.status === "finished") return resultHeadline(game);

  const news = [
    ...game.latest.map(
      ({ seat, turn }) =>
        `${nameOf(seat)} ${turn.score.missed ? "ran out of time and got" : "scored"} ${wordScore(game, turn)}.`,
    ),
    ...departures(game),
  ].join(" ");
  const seat = seatInPlay(game);
  if (!seat) {
    const playing = listOf(game.seats.filter((other) => other.isToMove).map((other) => other.name));
    return {
      main: game.me?.out ? "You are out" : game.me ? "Your card is full" : "Game in progress",
      detail: `Waiting for ${playing}`,
      news,
    };
  }
  const dice = seat.rolls.at(-1)?.dice.join(" ") ?? "Not rolled yet";
  const left = rollsLeft(seat);
  return {
    main: seat.isMe ? "Your turn" : `${seat.name}’s turn`,
    detail: `${dice}, ${left > 0 ? plural(left, "roll") : "no rolls"} left`,
    news,
  };
}

export const OUT_WORDS: Readonly<Record<OutReason, string>> = {
  resigned: "resigned",
  "timed-out": "missed two turns",
  absent: "stayed away",
};

function departures({ seats }: GameView): string[] {
  return seats.flatMap((seat) => (seat.out ? `${nameOf(seat)} ${OUT_WORDS[seat.out]}.` : []));
}

export function nameOf(seat: SeatView): string {
  return seat.isMe ? "You" : seat.name;
}

export function wordScore(game: GameView, { score, bonus }: Turn): string {
  return `${score.points} in ${categoryName(RULE_SETS[game.rules], score.category)}${bonus > 0 ? ` and a bonus of ${bonus}` : ""}`;
}

function lobbyHeadline({ seats, size, me, rules }: GameView): Headline {
  const joined = seats.filter((seat) => !seat.isInvited);
  const host = seats.find((seat) => seat.isHost)?.name ?? "";
  return {
    main: (me ? !me.isInvited : seats.length === size)
      ? "Waiting for players"
      : `${host} invites you to play ${RULE_SETS[rules].name}`,
    detail: `${joined.length} of ${size} seats taken`,
    news: `At the table: ${listOf(joined.map((seat) => seat.name))}.`,
  };
}

function resultHeadline(game: GameView): Headline {
  const { seats } = game;
  const winners = seats.filter((seat) => seat.rank === 1);
  const names = listOf(winners.map((seat) => (seat.isMe && winners.length === 1 ? "You" : seat.name)));
  const detail = plural(winners[0]?.total ?? 0, "point");
  const news = ["The game is over.", ...departures(game)].join(" ");
  if (seats.length === 1)
    return { main: `${names} ${winners[0]?.out ? "stopped early" : "finished"}`, detail, news };
  if (winners.length > 1) return { main: `${names} share the win`, detail: `${detail} each`, news };
  return { main: `${names} ${winners[0]?.isMe ? "win" : "wins"}`, detail, news };
}
