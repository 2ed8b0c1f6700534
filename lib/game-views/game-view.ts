import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { commitmentOf } from "@/lib/core/fairness/draw";
import { mayClose } from "@/lib/core/game/challenge";
import { canBeNudged, dueAtOf, isAbsent, pausesOf, shownAwayUntil } from "@/lib/core/game/clock";
import { canBeClaimed, isSpare, takesLateComers } from "@/lib/core/game/door";
import { type Game, hasRoom, isGathering, moveCountOf, seatKeptBy } from "@/lib/core/game/game";
import { isSuspended } from "@/lib/core/game/keeper";
import { isOnOneDevice } from "@/lib/core/game/kinds";
import { type LastEntry, lastEntryOf } from "@/lib/core/game/last-entry";
import { canBeCancelled, canBeVacated } from "@/lib/core/game/lobby";
import { boxesToConfirm, unusedRolls } from "@/lib/core/game/play";
import { lonePlayer, type Player, playersOf } from "@/lib/core/game/players";
import { movesRatings } from "@/lib/core/game/result";
import { roundOf } from "@/lib/core/game/summary";
import { asSeenBy } from "@/lib/core/game/visibility";
import type { CategoryId } from "@/lib/core/rules/rule-set";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import {
  hasTurnsLeft,
  isPaused,
  isToMove,
  ranksOf,
  type SeatState,
  totalOf,
  type Turn,
  UNPLAYED,
} from "@/lib/core/rules/state";
import { rematchFor, type RunningRematch } from "@/lib/play/rematch";
import { isPersonalBest } from "@/lib/stats/personal-best";
import { ratingChangesOf } from "@/lib/stats/rating-changes";
import { type Rival, rivalsIn } from "@/lib/stats/rivals";
import { doorStampAt } from "./door";
import { type HappeningView, happeningsInGame } from "./happenings";
import { type RemovedPlayer, removedFrom } from "@/lib/play/invitations";
import { occupantOf } from "@/lib/play/seat-ref";
import { loadVisibleGame } from "./visible-game";
import { type MessageView, talkOf } from "@/lib/talk/talk";
import { type Answers, answersFor, type Terms, termsOf } from "./terms";

export interface SeatView extends SeatState, Player {
  readonly number: number;
  /** Only while seats can shift, for forms that name one. */
  readonly occupant?: string;
  readonly canBeVacated: boolean;
  /** The host can drop it, although play has passed it. */
  readonly isSpare: boolean;
  /** On a club's score pad, it stands for a member. */
  readonly isMember: boolean;
  readonly reactionsOnly: boolean;
  readonly canBeClaimed: boolean;
  /** The visitor moves for it. */
  readonly isMe: boolean;
  /** Sentences call it "you". On one device the reader is everyone, so they use names. */
  readonly isYou: boolean;
  readonly isHost: boolean;
  readonly isToMove: boolean;
  readonly isInvited: boolean;
  readonly isAbsent: boolean;
  readonly canBeNudged: boolean;
  /** Nudged during this wait. */
  readonly isNudged: boolean;
  readonly dueAt?: number;
  /** The end of the holiday for which its clock stands still. */
  readonly awayUntil?: number;
  readonly isSuspended: boolean;
  readonly total: number;
  readonly rank: number;
}

export interface LatestTurn {
  readonly seat: SeatView;
  readonly turn: Turn;
}

/** A game as one visitor may see it. It never holds the secret. */
export interface GameView
  extends Terms, Answers, Pick<Game, "id" | "status" | "version" | "clubId" | "leagueId"> {
  /** The moment that it is a view of. */
  readonly now: number;
  /** What its dice are sealed by. Real dice have nothing to verify. */
  readonly commitment?: string;
  readonly starter: number | null;
  /** Those that have a card. */
  readonly seats: readonly SeatView[];
  /** The same, with the seats that an open table keeps. */
  readonly allSeats: readonly SeatView[];
  /** Those for whom a seat is kept. */
  readonly expected: readonly SeatView[];
  /** The visitor's seat, once they have taken it. */
  readonly me?: SeatView;
  /** A seat is kept for the visitor. */
  readonly isInvited: boolean;
  /** For the host: those whom they have removed, and could have back. */
  readonly removed: readonly RemovedPlayer[];
  readonly round: number;
  /** Whether the visitor is its host. */
  readonly isHost: boolean;
  /** What the visitor's next move must carry. */
  readonly moveCount: number;
  /** The rolls that the visitor gives up by scoring now. */
  readonly unusedRolls: number;
  /** The boxes that the visitor is asked about before they are scored. */
  readonly needsConfirming: readonly CategoryId[];
  readonly isOpen: boolean;
  readonly hasRoom: boolean;
  readonly takesLateComers: boolean;
  /** Changes with the requests at its door that concern the visitor, and is empty without any. */
  readonly door: string;
  readonly isPaused: boolean;
  readonly canUndo: boolean;
  /** The visitor keeps this score pad, and can change any of its filled boxes. */
  readonly canCorrect: boolean;
  readonly lastEntry?: LastEntry;
  readonly canCancel: boolean;
  readonly canClose: boolean;
  readonly isMuted: boolean;
  readonly isPersonalBest?: boolean;
  /** In a finished game, how the visitor stands against the others over all their games. */
  readonly rivals?: readonly Rival[];
  readonly isRematch: boolean;
  readonly rematch?: RunningRematch;
  /** By seat, for a finished rated game. Empty until the game has been counted. */
  readonly ratingChanges?: readonly (number | null)[];
  readonly told: readonly HappeningView[];
  /** Only for those at the table. */
  readonly talk?: readonly MessageView[];
  /** The turns played since the visitor's last one, oldest first. */
  readonly latest: readonly LatestTurn[];
  /** The others who have gone out since then. */
  readonly departed: readonly SeatView[];
}

export async function viewGame(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<Outcome<GameView>> {
  const game = await loadVisibleGame(context, viewer, id);
  if (isRefusal(game)) return game;
  return {
    ...gameView(game, viewer?.id, context.now(), viewer?.confirmsScores),
    talk: await talkOf(context, viewer, game),
    rematch: await rematchFor(context, viewer, game),
    removed: await removedFrom(context, viewer, game),
    door: viewer ? await doorStampAt(context, viewer, game) : "",
    isPersonalBest: await isPersonalBest(context, viewer, game),
    rivals: await rivalsIn(context, viewer, game),
    ratingChanges: await ratingChangesOf(context, viewer, game),
    told: viewer ? await happeningsInGame(context, viewer.id, game) : [],
  };
}

export function gameView(
  game: Game,
  userId: string | undefined,
  now: number,
  confirmsScores = false,
): GameView {
  // Once a game on one device is over, none of its seats is the keeper's own.
  const own = isOnOneDevice(game) && game.status !== "playing" ? undefined : seatKeptBy(game, userId);
  const allSeats = viewSeats(game, own, now);
  const seats = allSeats.slice(0, game.state.seats.length);
  const isInvited = allSeats[own ?? -1]?.isInvited ?? false;
  const mine = isInvited ? undefined : own;
  const progress = seats.map(({ turns, out }) => ({ round: turns.length, isOut: out !== undefined }));
  const me = seats[mine ?? -1];
  const isHost = game.hostId === userId;
  const { id, status, version, clubId, leagueId, starter, isOpen, isRematch } = game;
  return {
    ...termsOf(game, movesRatings(game)),
    ...answersFor(game, me, isHost),
    id,
    status,
    version,
    clubId,
    leagueId,
    starter,
    isOpen,
    isRematch,
    hasRoom: hasRoom(game),
    takesLateComers: takesLateComers(game),
    door: "",
    isPaused: isPaused(game.state),
    isHost,
    moveCount: mine === undefined && !isHost ? 0 : moveCountOf(game, mine ?? 0),
    unusedRolls: me ? unusedRolls(game.state, me.number) : 0,
    needsConfirming: me ? boxesToConfirm(game.state, me.number, confirmsScores) : [],
    canUndo: isHost && game.state.previous !== undefined,
    canCorrect: isHost && game.state.hasRealDice === true,
    lastEntry: game.state.hasRealDice ? lastEntryOf(game) : undefined,
    canClose: isOpen && mayClose(game, userId, now),
    canCancel: isHost && canBeCancelled(game),
    now,
    commitment: game.state.hasRealDice ? undefined : commitmentOf(game.secret),
    seats,
    allSeats,
    expected: allSeats.filter((seat) => seat.isInvited),
    me,
    isInvited,
    removed: [],
    round: roundOf(game, progress, mine ?? 0),
    isMuted: game.seats[own ?? -1]?.muted ?? false,
    told: [],
    latest: latestTurns(game, seats, mine),
    departed: game.log
      .slice(game.log.findLastIndex(({ type, seat }) => type === "score" && seat === mine) + 1)
      .flatMap(({ type, seat }) => (type === "out" && seat !== mine ? (seats[seat] ?? []) : [])),
  };
}

/** Whether the visitor is asked to sit down, rather than shown the game. */
export function isInvitation({ me, expected, hasRoom, status }: GameView): boolean {
  return !me && (hasRoom || status === "lobby" || expected.length > 0);
}

/** Somebody else is at the table, or is being looked for, so that there is something to be alerted of. */
export function mayHaveNews({ talk, botDueAt }: GameView): boolean {
  return (talk ?? botDueAt) !== undefined;
}

/** Someone who may cancel the game does that instead, and a game that waits for a rival cannot be taken back. */
export function canResign({ me, canCancel, botDueAt, rules }: GameView): boolean {
  return me !== undefined && !canCancel && !botDueAt && hasTurnsLeft(ruleSetOf(rules), me);
}

/** The seat whose dice lie on the table. */
export function seatInPlay(game: GameView): SeatView | undefined {
  // A late-comer who is catching up is to move beside the one on turn.
  return game.me?.isToMove ? game.me : game.seats.find((seat) => seat.isToMove && game.pace === "in-turn");
}

/** Each other seat's last visible turn, if it came after the visitor's. With none, the visitor's own. */
function latestTurns(game: Game, seats: readonly SeatView[], mine: number | undefined): LatestTurn[] {
  const playOrder = ({ number, turns }: SeatView): number =>
    turns.length * seats.length + ((number - (game.starter ?? 0) + seats.length) % seats.length);
  const turns = seats
    .flatMap((seat) => {
      const turn = seat.turns.at(-1);
      return turn && !seat.out ? [{ seat, turn }] : [];
    })
    .sort((a, b) => playOrder(a.seat) - playOrder(b.seat));
  const own = turns.findIndex(({ seat }) => seat.number === mine);
  const since = game.pace === "in-turn" ? turns.slice(own + 1) : turns.filter((_, index) => index !== own);
  return since.length > 0 ? since : turns.slice(-1);
}

function viewSeats(game: Game, mine: number | undefined, now: number): SeatView[] {
  const { state } = asSeenBy(game, mine);
  const [ranks, players] = [ranksOf(state), playersOf(game.seats)];
  return game.seats.map((seat, number) => ({
    ...(state.seats[number] ?? UNPLAYED),
    number,
    ...(players[number] ?? lonePlayer({})),
    occupant: isGathering(game) ? occupantOf(game, number) : undefined,
    canBeVacated: canBeVacated(game, number),
    isSpare: isSpare(game, number),
    isMember: "memberId" in seat.keeper,
    reactionsOnly: seat.reactionsOnly,
    canBeClaimed: canBeClaimed(game, number),
    isMe: number === mine,
    isYou: number === mine && !isOnOneDevice(game),
    isHost: seat.keeper.userId === game.hostId,
    isToMove: game.status === "playing" && !seat.invited && isToMove(game.state, number),
    isInvited: seat.invited,
    isAbsent: isAbsent(game, seat, now),
    canBeNudged: canBeNudged(seat, now),
    isNudged: seat.waitingSince !== null && (seat.nudgedAt ?? 0) >= seat.waitingSince,
    dueAt: dueAtOf(game, seat.waitingSince, pausesOf(seat)),
    awayUntil: shownAwayUntil(game, seat, now),
    isSuspended: isSuspended(seat),
    total: totalOf(state.rules, state.seats[number] ?? UNPLAYED),
    rank: ranks[number] ?? 0,
  }));
}
