import { replay } from "../rules/apply";
import type { Move } from "../rules/moves";
import type { RuleSetId } from "../rules/rule-set";
import { RULE_SETS } from "../rules/rule-sets";
import {
  type GameState,
  initialState,
  isToMove,
  type Pace,
  ranksOf,
  seatAt,
  totalOf,
  UNPLAYED,
} from "../rules/state";
import type { Leave } from "./holiday";

export type GameStatus = "lobby" | "playing" | "finished" | "cancelled";

export const BOT_LEVELS = ["beginner", "steady", "perfect", "champion"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** How a user appears to others. All is null for a bot and for a deleted account. */
export interface Look {
  readonly name: string | null;
  /** The face that they chose, if any. */
  readonly colour: number | null;
  readonly emoji: string | null;
  readonly isGuest: boolean | null;
}

/** A place at the table, taken by a user or by a bot. Its number is its index in the game's seats. */
export interface Seat extends Look, Leave {
  readonly userId: string | null;
  readonly bot: BotLevel | null;
  readonly phrase: string;
  /** The seat is kept for this user, who has not accepted yet. At an open table such seats come last, and are not in play. */
  readonly invited: boolean;
  /** Its user has taken the game off their lists, until it is their turn or it ends. */
  readonly isPutAway: boolean;
  /** Since when the game has waited for this seat, moved later by any time the server was down. Null off turn. */
  readonly waitingSince: number | null;
  readonly nudgedAt: number | null;
  /** Since when its user has been suspended. */
  readonly suspendedAt: number | null;
  readonly muted: boolean;
  /** On a shared device, the name that was typed for it. The host keeps all such seats, and only the first has their id. */
  readonly label: string | null;
  /** It was taken by a guest, whether or not they have signed up since. */
  readonly asGuest: boolean;
  /** The host has handed it back to a guest who had lost it. */
  readonly isReadmitted: boolean;
}

/**
 * A fixed table fills in a lobby, and an open one while it is played. Two are on one device: a shared table
 * has our dice, and a pad real ones. The last two are solo games with a day's dice.
 */
export type GameKind = "fixed" | "open" | "shared" | "pad" | "daily" | "practice";

/** The kinds that go into profiles, best scores and ratings. */
export const COUNTED_KINDS: readonly GameKind[] = ["fixed", "open"];

export function isOnOneDevice({ kind }: Pick<GameSettings, "kind">): boolean {
  return kind === "shared" || kind === "pad";
}

export interface GameSettings {
  readonly kind: GameKind;
  readonly rules: RuleSetId;
  readonly pace: Pace;
  /** How many seats the host asked for. A game that is started early has fewer. */
  readonly size: number;
  readonly deadlineDays: number | null;
  readonly hints: boolean;
}

/** What a host picks for a new game, apart from whom to invite. */
export interface GameChoices extends Omit<GameSettings, "kind" | "size"> {
  /** How many seats are wanted, counting the host's and the bots'. */
  readonly players: number | "open";
  readonly bots: number;
  readonly level: BotLevel;
  readonly starter: "lot" | "me";
}

/** A whole game. Its log is the truth about play; `state` is what the log replays to. */
export interface Game extends GameSettings {
  readonly id: string;
  readonly status: GameStatus;
  /** Raised by every commit. */
  readonly version: number;
  readonly hostId: string;
  /** An open table that has not closed yet. */
  readonly isOpen: boolean;
  /** The seat that begins. In the lobby it is the host's pick, or null to draw lots. */
  readonly starter: number | null;
  readonly starterDrawn: boolean;
  readonly secret: string;
  /** The number of the day whose dice it has, for the daily game and for practice on a past one. */
  readonly day: number | null;
  readonly createdAt: number;
  readonly endedAt: number | null;
  readonly rematchId: string | null;
  readonly isRematch: boolean;
  /** The last few forms that changed it, so that one sent twice is done once. */
  readonly submissions: string;
  readonly seats: readonly Seat[];
  readonly log: readonly Move[];
  readonly state: GameState;
}

/** Gives a game the state that its seats and log lead to. */
export function withState(game: Omit<Game, "state">): Game {
  const start = initialState(RULE_SETS[game.rules], game.pace, seatsInPlay(game).length, game.starter ?? 0);
  // The log does not say when people sat down, so any move at an open table may have been made without company.
  const state = replay(
    { ...start, lacksCompany: game.kind === "open", hasRealDice: game.kind === "pad" },
    game.log,
  );
  return withCompany({ ...game, state });
}

/** An open table whose host has gone passes to the next person there. It lacks company while that is the only one. */
export function withCompany(game: Game): Game {
  const people = game.seats.flatMap(({ userId, invited }, number) =>
    userId && !invited && !game.state.seats[number]?.out ? userId : [],
  );
  return {
    ...game,
    hostId: game.isOpen && !people.includes(game.hostId) ? (people[0] ?? game.hostId) : game.hostId,
    state: { ...game.state, lacksCompany: mayGrow(game) && people.length === 1 },
  };
}

/** The seats that have a card. Their numbers are the same here as among all seats. */
export function seatsInPlay({ isOpen, seats }: Pick<Game, "isOpen" | "seats">): readonly Seat[] {
  return isOpen ? seats.filter((seat) => !seat.invited) : seats;
}

/** An open table at which someone may yet sit down, by its link or on a seat that is kept. */
export function mayGrow(game: Pick<Game, "isOpen" | "seats" | "size">): boolean {
  return game.isOpen && seatsInPlay(game).length < game.size;
}

/** A lobby or an open table: it keeps seats for those who are invited, and its host decides who stays. */
export function isGathering({ status, isOpen }: Pick<Game, "status" | "isOpen">): boolean {
  return status === "lobby" || isOpen;
}

/** Whether someone who has the link can still sit down. */
export function hasRoom(game: Pick<Game, "status" | "isOpen" | "seats" | "size">): boolean {
  return isGathering(game) && game.seats.length < game.size;
}

export function seatOf(game: Game, userId: string | undefined): number | undefined {
  const index = game.seats.findIndex((seat) => seat.userId === userId);
  return index < 0 ? undefined : index;
}

/** The seat that a user moves for: their own, or on their device whichever is on turn. */
export function seatKeptBy(game: Game, userId: string | undefined): number | undefined {
  return isOnOneDevice(game) && game.hostId === userId ? game.state.current : seatOf(game, userId);
}

/** What a form carries so that an old one is refused. On one device a form could else be taken for the next seat's. */
export function moveCountOf(game: Game, seat: number): number {
  return isOnOneDevice(game) ? game.log.length : seatAt(game.state, seat).moveCount;
}

export function withSeat(game: Game, number: number, change: Partial<Seat>): Game {
  return {
    ...game,
    seats: game.seats.map((seat, index) => (index === number ? { ...seat, ...change } : seat)),
  };
}

/** Which of its owner's lists a seat belongs in. */
export type Stage = (typeof OPEN_STAGES)[number] | "finished" | "cancelled";
export const OPEN_STAGES = ["invited", "turn", "waiting", "device", "lobby", "put-away"] as const;

/** What is stored beside the log, so that lists need no replay. */
export interface SeatSummary {
  readonly stage: Stage;
  /** What the stage's list is ordered by. */
  readonly since: number;
  readonly round: number;
  readonly total: number;
  readonly isOut: boolean;
  readonly rank: number | null;
}

export function summarise(game: Game, number: number): SeatSummary {
  const seat = game.state.seats[number] ?? UNPLAYED;
  return {
    stage: stageOf(game, number),
    since: game.endedAt ?? game.seats[number]?.waitingSince ?? game.createdAt,
    round: seat.turns.length,
    total: totalOf(game.state.rules, seat),
    isOut: seat.out !== undefined,
    rank: game.status === "finished" ? (ranksOf(game.state)[number] ?? null) : null,
  };
}

function stageOf(game: Game, number: number): Stage {
  const { status, state, seats } = game;
  if (status === "finished" || status === "cancelled") return status;
  if (seats[number]?.invited) return "invited";
  const stage = status === "lobby" ? "lobby" : isOnOneDevice(game) ? "device" : "waiting";
  if (stage === "waiting" && isToMove(state, number)) return "turn";
  return seats[number]?.isPutAway ? "put-away" : stage;
}

/** The round that is being played, from 1. At their own pace, it is that of the seat which is asked about. */
export function roundOf(
  { rules, pace }: Pick<GameSettings, "rules" | "pace">,
  seats: readonly Pick<SeatSummary, "round" | "isOut">[],
  number: number,
): number {
  const playing = pace === "own-pace" ? seats.slice(number, number + 1) : seats.filter(({ isOut }) => !isOut);
  return Math.min(RULE_SETS[rules].categories.length, ...playing.map(({ round }) => round + 1));
}
