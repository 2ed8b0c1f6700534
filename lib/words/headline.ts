import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { rollsLeft, type Turn } from "@/lib/core/rules/state";
import { type GameView, isInvitation, seatInPlay, type SeatView } from "@/lib/game-views/game-view";
import type { Words } from "./words";

/** The state of a game in words: for its title, its first heading, a screen reader and alerts. */
export interface Headline {
  readonly main: string;
  readonly detail: string;
  /** What has happened lately. */
  readonly news: string;
}

/** The values by which a message speaks to the reader as "you", and of anyone else by name. */
export function whoIs({ nameOf }: Words, seat: SeatView): { who: string; name: string } {
  return { who: seat.isYou ? "me" : "other", name: nameOf(seat) };
}

export function scoreValues(
  { categoryName }: Words,
  rules: RuleSetId,
  { score, bonus }: Turn,
): Record<string, string | number> {
  return {
    points: score.points,
    category: categoryName(score.category, rules),
    bonus,
    how: score.missed ? "missed" : "played",
  };
}

export function headlineOf(words: Words, game: GameView, isWatching = false): Headline {
  if (game.status === "lobby" || (isInvitation(game) && !isWatching)) return lobbyHeadline(words, game);
  if (game.status === "finished") return resultHeadline(words, game);

  const { t, nameOf, listOf } = words;
  const news = [
    ...game.latest.map(({ seat, turn }) =>
      t("headline.scored", { ...whoIs(words, seat), ...scoreValues(words, game.rules, turn) }),
    ),
    ...departures(words, game),
  ].join(" ");
  if (game.isPaused && game.expected.length > 0)
    return {
      main: t("headline.waitingFor", { names: listOf(game.expected.map(nameOf)) }),
      detail: t("open.seatKept"),
      news,
    };
  if (game.isPaused && game.botDueAt)
    return { main: t("rival.looking"), detail: t("headline.cardFull"), news };
  if (game.isPaused) return { main: t("headline.tableOpen"), detail: t("headline.waiting"), news };
  const seat = seatInPlay(game);
  if (!seat) {
    return {
      main: game.me?.out ? t("headline.out") : game.me ? t("headline.cardFull") : t("headline.inProgress"),
      detail: t("headline.waitingFor", {
        names: listOf(game.seats.filter((other) => other.isToMove).map(nameOf)),
      }),
      news,
    };
  }
  const dice = seat.rolls.at(-1)?.dice.join(" ");
  if (game.hasRealDice)
    return { main: t("headline.turn", whoIs(words, seat)), detail: dice ?? t("headline.noDice"), news };
  const left = rollsLeft(seat);
  return {
    main: t("headline.turn", whoIs(words, seat)),
    detail: dice ? t("headline.rolled", { dice, left }) : t("headline.notRolled", { left }),
    news,
  };
}

export function wordDeparture(words: Words, seat: SeatView): string[] {
  return seat.out ? [words.t(`departure.${seat.out}`, whoIs(words, seat))] : [];
}

function departures(words: Words, { seats }: GameView): string[] {
  return seats.flatMap((seat) => wordDeparture(words, seat));
}

function lobbyHeadline(
  { t, nameOf, plainNameOf, listOf, gameName }: Words,
  { seats, size, me, rules, isInvited, isRematch, hasRoom, told }: GameView,
): Headline {
  const joined = seats.filter((seat) => !seat.isInvited);
  const host = seats.find((seat) => seat.isHost);
  return {
    main:
      !host || me || !(isInvited || hasRoom) || told.some(({ kind }) => kind === "removed")
        ? t("headline.waiting")
        : t(isRematch && isInvited ? "alert.rematch" : "headline.invites", {
            host: plainNameOf(host),
            rules: gameName(rules),
          }),
    detail: t("headline.seatsTaken", { joined: joined.length, size }),
    news: t("headline.atTable", { names: listOf(joined.map(nameOf)) }),
  };
}

function resultHeadline(words: Words, game: GameView): Headline {
  const { t, plainNameOf, listOf } = words;
  const winners = game.seats.filter((seat) => seat.rank === 1);
  const [winner] = winners;
  const points = winner?.total ?? 0;
  const news = [t("headline.over"), ...departures(words, game)].join(" ");
  if (!winner || winners.length > 1)
    return {
      main: t("headline.shared", { names: listOf(winners.map(plainNameOf)) }),
      detail: t("headline.pointsEach", { points }),
      news,
    };
  const ending = game.seats.length > 1 ? "wins" : winner.out ? "stopped" : "finished";
  // Someone who went out is beaten whatever their total, so there is no margin over them.
  const beaten = game.seats.filter((seat) => seat !== winner && !seat.out).map(({ total }) => total);
  const margin = beaten.length > 0 ? points - Math.max(...beaten) : 0;
  return {
    main: t(`headline.${ending}`, { ...whoIs(words, winner), name: plainNameOf(winner), margin }),
    detail: t("common.points", { points }),
    news,
  };
}
