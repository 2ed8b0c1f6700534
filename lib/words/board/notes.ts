import type { LeagueRound } from "@/lib/clubs/records";
import { IDLE_DAYS } from "@/lib/core/game/clock";
import { choicesFor } from "@/lib/core/rules/card";
import type { Dice } from "@/lib/core/rules/dice";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { isBehind } from "@/lib/core/rules/state";
import { type GameView, seatInPlay, type SeatView } from "@/lib/game-views/game-view";
import { wordHappening } from "../happening";
import { wordDeparture } from "../headline";
import { wordJoker } from "../joker";
import { wordEvening, wordLastEntry } from "../pad";
import type { Words } from "../words";
import type { BoardFacts } from "./facts";
import { cheerFor } from "./news";
import type { Note } from "./view";

type Maybe = Note | false | "" | undefined;

/** What the tray says unasked, most pressing first. */
export function notesOf(
  words: Words,
  game: GameView,
  { isSignedIn, league, evening, isThinking }: BoardFacts,
): Note[] {
  const { me } = game;
  const [written, wins] = [me && wordLastEntry(words, game), wordEvening(words, evening)];
  const dice = me?.rolls.at(-1)?.dice;
  const notes: Maybe[] = [
    written && { text: written, tone: "written" },
    isThinking && { text: words.t("board.thinking"), tone: "quiet" },
    ...(dice ? [] : game.told.map((happening) => ({ text: wordHappening(words, happening) }))),
    ...(!me
      ? forWatcher(words, game, isSignedIn)
      : dice
        ? aboutDice(words, game, me, dice)
        : beforeRoll(words, game, me, league)),
    !dice && wins && { text: wins, tone: "quiet" },
    me?.awayUntil && me.isToMove ? { text: words.t("holiday.ifYouMove") } : undefined,
  ];
  return notes.filter((note) => typeof note === "object");
}

function forWatcher({ t }: Words, game: GameView, isSignedIn: boolean): Maybe[] {
  if (game.told.length > 0 || game.hasRoom || game.takesLateComers || game.linkIsForWatching) return [];
  return [
    isSignedIn
      ? { text: t("board.begunWithout"), tone: "quiet" }
      : { text: t("board.signedOut"), tone: "quiet", link: { text: t("board.ownGame"), href: "/games/new" } },
  ];
}

function aboutDice(words: Words, game: GameView, me: SeatView, dice: Dice): Maybe[] {
  const { joker } = choicesFor(ruleSetOf(game.rules), me.card, dice);
  if (joker) return [{ text: wordJoker(words, game.rules, joker) }];
  const cheer = cheerFor(words, game);
  if (cheer) return [{ text: cheer, tone: "cheer" }];
  const isLearning = me.turns.length === 0 && me.rolls.length === 1 && !game.hasRealDice;
  return [isLearning && { text: words.t("board.howTo"), tone: "quiet" }];
}

function beforeRoll(words: Words, game: GameView, me: SeatView, league?: LeagueRound): Maybe[] {
  const { t, nameOf } = words;
  const absent = !me.out && !me.isAbsent && game.seats.find((seat) => seat.isAbsent);
  const isInviting = me.isHost && (game.hasRoom || game.expected.length > 0) && !game.isPaused;
  const isLastCall = game.pace === "in-turn" && me.isToMove && me.turns.length > 0;
  // Over a correction or somebody else's dice, it would seem to be about those.
  const isOld = game.lastEntry?.isUndone === true || game.lastEntry?.move.type === "correct";
  const cheer = isOld || seatInPlay(game)?.rolls.length ? "" : cheerFor(words, game);
  return [
    ...(game.told.length > 0 ? [] : wordDeparture(words, me).map((text) => ({ text }))),
    game.passesDevice && { text: t("table.pass", { name: nameOf(me) }), tone: "loud" },
    absent && {
      text: absent.isSuspended
        ? t("report.cannotPlay", { name: nameOf(absent) })
        : t("controls.absent", { name: nameOf(absent), days: IDLE_DAYS }),
      link: { text: t("board.whatNow"), href: `#seat-${absent.number}` },
    },
    isInviting && inviteNote(words, game, isLastCall),
    game.isPaused && !game.botDueAt && pauseNote(words, game),
    rivalNote(words, game, me),
    game.pace === "in-turn" &&
      game.seats.some((other) => isBehind(me, other)) && {
        text: me.isYou ? t("door.behind") : t("pad.behind", { name: nameOf(me) }),
      },
    me.isNudged && { text: t("board.nudged") },
    league && { text: t("league.alert", { ...league }) },
    cheer && { text: cheer, tone: "cheer", seat: me.isYou ? me.number : game.latest.at(-1)?.seat.number },
    game.pace === "own-pace" &&
      game.seats.length > 1 &&
      me.turns.length === 1 && { text: t("board.hiddenFromMe"), tone: "quiet" },
    game.hasRealDice &&
      game.round <= 2 && { text: t(game.round === 1 ? "pad.howTo" : "pad.howToCorrect"), tone: "quiet" },
    me.isToMove &&
      game.wishesLuck &&
      game.latest.length === 0 &&
      !game.hasRealDice && { text: t("board.goodLuck") },
  ];
}

function inviteNote({ t, nameOf, listOf }: Words, { expected, seats }: GameView, isLastCall: boolean): Note {
  const link = { text: t("lobby.invite"), href: "#invite" };
  const names = listOf(expected.map(nameOf));
  if (isLastCall)
    return { text: expected.length > 0 ? t("open.lastCallFor", { names }) : t("open.lastCall"), link };
  if (expected.length > 0) return { text: t("open.kept", { names }), link };
  const isAlone = seats.every(({ isMe, bot }) => isMe || bot);
  return isAlone ? { text: t("open.sendThis"), link, sendsLink: true } : { text: t("open.still"), link };
}

function pauseNote({ t, nameOf, listOf }: Words, { expected, canClose }: GameView): Note {
  if (expected.length === 0) return { text: t("open.paused") };
  const text = t("open.pausedFor", { names: listOf(expected.map(nameOf)) });
  return { text, link: canClose ? { text: t("board.whatNow"), href: "#invite" } : undefined };
}

function rivalNote(
  { t, nameOf, duration, rulesName }: Words,
  { rules, botDueAt, isPaired, isPaused, seats, told, now }: GameView,
  me: SeatView,
): Maybe {
  const isFirstTurn = me.turns.length === 0;
  if (botDueAt && isPaused) return { text: t("rival.untilBot", { time: duration(botDueAt - now) }) };
  if (botDueAt)
    return isFirstTurn
      ? { text: t("rival.goFirst", { rules: rulesName(rules) }) }
      : { text: t("rival.stillLooking"), tone: "quiet" };
  const rival = seats.find((seat) => !seat.isMe && !seat.bot);
  return (
    isPaired &&
    isFirstTurn &&
    told.length === 0 &&
    rival && { text: t("happened.paired", { name: nameOf(rival) }) }
  );
}
