import { SECOND } from "@/lib/base/time";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { rollsLeft, startingAt } from "@/lib/core/rules/state";
import { type GameView, seatInPlay, type SeatView } from "@/lib/game-views/game-view";
import { nextGameLink } from "@/lib/words/next-game";
import { wordSeatChance } from "../chance";
import { headlineOf, wordDeparture } from "../headline";
import { lastDay } from "../last-day";
import { wordLastEntry } from "../pad";
import type { Words } from "../words";
import { offersOf, scoresOf } from "./card";
import type { BoardFacts } from "./facts";
import { fiveAlikeIn, newsOf } from "./news";
import { notesOf } from "./notes";
import type { BoardView, Link, SeatNow } from "./view";

/** For how long after it was written a new view shows a message at its writer's face. */
const BUBBLE_FOR = { unread: 30 * SECOND, read: 4 * SECOND };
const BUBBLE_LENGTH = 80;

export function wordBoard(
  ownWords: Words,
  game: GameView,
  facts: BoardFacts,
): Omit<BoardView, "stage" | "stamp" | "once"> {
  // On the board a face stands beside every name, and a guest's mark is part of the face.
  const words = { ...ownWords, nameOf: ownWords.plainNameOf };
  const { t } = words;
  const { main, detail, news } = headlineOf(words, game, true);
  const title = t("headline.title", { main, detail });
  const others = facts.waiting.filter((id) => id !== game.id);
  const seat = seatInPlay(game);
  const table = tableOf(words, seat);
  const left = seat?.isMe ? rollsLeft(seat) : undefined;
  return {
    version: game.version,
    title: (facts.waiting.length > 0 ? `(${facts.waiting.length}) ` : "") + t("shell.title", { title }),
    heading: main,
    spoken: detail,
    detail: seat ? progressOf(words, game, seat, facts) : detail,
    announcement: `${wordLastEntry(words, game) ?? news} ${title}`,
    waiting: others.length > 0 ? [others.length, t("shell.turns", { turns: others.length })] : undefined,
    me: game.me?.number,
    moveCount: game.moveCount,
    seats: game.seats.map((one) => seatNow(words, game, one, facts)),
    pair: pairOf(game),
    offers: offersOf(words, game),
    table,
    news: table || (game.hasRealDice && game.me) ? [] : newsOf(words, game),
    notes: notesOf(words, game, facts),
    offersAlerts: facts.offersAlerts || undefined,
    isThinking: facts.isThinking || undefined,
    fiveAlike: fiveAlikeIn(words, game),
    roll:
      left === undefined
        ? undefined
        : {
            left,
            label: t("board.roll", { left }),
            text: left === 1 || left === 2 ? t("board.rollAgain") : t("board.roll", { left }),
          },
    wayOn: seat?.isMe ? undefined : wayOn(words, game, facts),
    canUndo: game.canUndo || undefined,
    talk: talkOf(game),
  };
}

function progressOf(words: Words, game: GameView, seat: SeatView, { timeZone }: BoardFacts): string {
  const { t, duration } = words;
  // A phone has no room for both.
  if (seat.awayUntil) return t("holiday.status", { day: lastDay(words, seat.awayUntil, timeZone) });
  const round = t("board.round", { round: game.round, rounds: ruleSetOf(game.rules).categories.length });
  return seat.dueAt ? `${round} · ${t("home.timeLeft", { time: duration(seat.dueAt - game.now) })}` : round;
}

function seatNow(words: Words, game: GameView, seat: SeatView, { chances, timeZone }: BoardFacts): SeatNow {
  const { t, nameOf, inTimeZone } = words;
  const { out, awayUntil, dueAt } = seat;
  const name = nameOf(seat);
  const hasSay = game.me !== undefined && !game.me.out && !seat.isMe;
  const moment = (time: number): string => inTimeZone(time, "moment", timeZone);
  const note = (): string | undefined => {
    if (out) return wordDeparture(words, seat)[0];
    if (awayUntil) return t("holiday.backAt", { name, moment: moment(awayUntil) });
    if (!dueAt || !seat.isToMove) return undefined;
    return t(game.dayPlayed ? "board.closes" : "board.until", { moment: moment(dueAt) });
  };
  return {
    ...scoresOf(game, seat),
    // At their own pace all are to move, and the visitor's own turn is the one that matters.
    isToMove: (seat.isToMove && seat === (seatInPlay(game) ?? seat)) || undefined,
    isOut: out && true,
    isAway: (!out && awayUntil !== undefined) || undefined,
    chance: chances && !out ? wordSeatChance(words, chances, seat.number) : undefined,
    note: note(),
    nudge: hasSay && seat.canBeNudged ? t("controls.nudge", { names: name }) : undefined,
    goOn: hasSay && seat.isAbsent ? t("controls.goOn", { name }) : undefined,
  };
}

/** The visitor and the one on turn. Where that is one seat, the other is whoever played before it. */
function pairOf(game: GameView): BoardView["pair"] {
  const inPlay = seatInPlay(game)?.number;
  const first = game.me?.number ?? inPlay ?? 0;
  const before = startingAt(game.seats, first).findLast(({ number, out }) => number !== first && !out);
  return [first, inPlay !== undefined && inPlay !== first ? inPlay : (before?.number ?? first)];
}

function tableOf({ t }: Words, seat: SeatView | undefined): BoardView["table"] {
  const roll = seat?.rolls.at(-1);
  if (!seat || !roll) return undefined;
  const { dice, held } = roll;
  const canHold = seat.isMe && rollsLeft(seat) > 0;
  return {
    dice,
    held,
    throw: `${seat.number}.${seat.moveCount}`,
    labels: canHold ? dice.map((face, index) => t("board.holdDie", { number: index + 1, face })) : undefined,
  };
}

function wayOn(words: Words, game: GameView, { isSignedIn, next }: BoardFacts): Link | undefined {
  const { t } = words;
  const path = `/games/${game.id}`;
  if (game.botDueAt)
    return next ? nextGameLink(words, next) : { text: t("practice.meanwhile"), href: "/practice" };
  if (game.isPaused && game.me)
    return {
      text: t(game.canClose && game.expected.length > 0 ? "open.remindOrGoOn" : "open.send"),
      href: "#invite",
    };
  if (!game.me && game.hasRoom) return { text: t("open.sit"), href: path };
  if (!isSignedIn && !game.linkIsForWatching)
    return { text: t("board.signIn"), href: `/sign-in?next=${encodeURIComponent(path)}` };
  if (!game.me) return { text: t("board.ownGame"), href: "/games/new" };
  return next && nextGameLink(words, next);
}

function talkOf({ talk, now }: GameView): BoardView["talk"] {
  const last = talk?.at(-1);
  if (!talk || !last) return undefined;
  const isFresh = now - last.at < BUBBLE_FOR[last.isUnread ? "unread" : "read"];
  return {
    last: last.id,
    unread: talk.filter(({ isUnread }) => isUnread).length,
    bubble:
      isFresh && last.seat !== undefined
        ? [last.seat, Array.from(last.text).slice(0, BUBBLE_LENGTH).join("")]
        : undefined,
  };
}
