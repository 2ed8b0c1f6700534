import { replay } from "../rules/apply";
import { type Move, seatsAtStart } from "../rules/moves";
import type { RuleSetId } from "../rules/rule-set";
import { ruleSetOf } from "../rules/rule-sets";
import { type GameState, initialState, MAX_SEATS, type Pace, seatAt } from "../rules/state";
import { type BotLevel, type Keeper, type HasKeeper, userIdsOf } from "./keeper";
import { type GameKind, isAmongStrangers, isOnOneDevice, traitsOf } from "./kinds";

export type GameStatus = "lobby" | "playing" | "finished" | "cancelled";

/** A place at the table. Its number is its index in the game's seats. */
export interface Seat {
  readonly keeper: Keeper;
  readonly phrase: string;
  /** The seat is kept for this user, who has not accepted yet. At an open table such seats come last, and are not in play. */
  readonly invited: boolean;
  /** Its user has taken the game off their lists, until it is their turn or it ends. */
  readonly isPutAway: boolean;
  /** Since when the game has waited for this seat, moved later by any time the server was down. Null off turn. */
  readonly waitingSince: number | null;
  /** When its user last moved here during a holiday. Those begun by then no longer count in this game. */
  readonly backAt: number | null;
  readonly nudgedAt: number | null;
  readonly muted: boolean;
  /** It was taken by a guest, whether or not they have signed up since. */
  readonly asGuest: boolean;
  /** The host has handed it back to a guest who had lost it. */
  readonly isReadmitted: boolean;
  /** Its player is a stranger to the others, and has not allowed messages yet. That holds for the whole table. */
  readonly reactionsOnly: boolean;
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
  /** What it was made for. A league's games belong to its club too. */
  readonly clubId: string | null;
  readonly leagueId: string | null;
  readonly seats: readonly Seat[];
  readonly log: readonly Move[];
  readonly state: GameState;
}

/** Gives a game the state that its seats and log lead to. */
export function withState(game: Omit<Game, "state">): Game {
  const seatCount = seatsAtStart(seatsInPlay(game).length, game.log);
  const start = initialState(ruleSetOf(game.rules), game.pace, seatCount, game.starter ?? 0);
  const { seating, dice } = traitsOf(game);
  // The log does not say when people sat down, so any move at an open table may have been made without company.
  const state = replay(
    {
      ...start,
      lacksCompany: seating === "during-play" || seating === "by-pairing",
      hasRealDice: dice === "real",
    },
    game.log,
  );
  return withHostAndCompany({ ...game, state });
}

function peopleIn({ seats, state }: Game): string[] {
  return userIdsOf(seats.filter(({ invited }, number) => !invited && !state.seats[number]?.out));
}

/** A game for which the server has yet to find the second player. */
export function awaitsRival(
  game: Pick<Game, "kind" | "size" | "status"> & { readonly seats: readonly unknown[] },
): boolean {
  return isAmongStrangers(game) && game.status !== "cancelled" && game.seats.length < game.size;
}

/** An open table that has only one person so far. */
export function hasLoneHost(game: Game): boolean {
  return mayGrow(game) && peopleIn(game).length === 1;
}

/** A rematch, a challenge or a club's game is for certain people, so it waits for each. A table for whoever comes has the full size. */
function awaitsKeptSeat(game: Game): boolean {
  const isForCertainPeople = game.isRematch || game.clubId !== null || game.size < MAX_SEATS;
  return game.isOpen && isForCertainPeople && game.seats.some(({ invited }) => invited);
}

/** An open table whose host has gone passes to the next person there. It lacks company while it has someone to wait for. */
export function withHostAndCompany(game: Game): Game {
  const people = peopleIn(game);
  return {
    ...game,
    hostId: game.isOpen && !people.includes(game.hostId) ? (people[0] ?? game.hostId) : game.hostId,
    state: {
      ...game.state,
      lacksCompany: awaitsRival(game) || hasLoneHost(game) || (people.length > 0 && awaitsKeptSeat(game)),
    },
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
export function hasRoom(
  game: Pick<Game, "status" | "isOpen" | "size"> & { readonly seats: readonly unknown[] },
): boolean {
  return isGathering(game) && game.seats.length < game.size;
}

export function seatOf(
  game: { readonly seats: readonly HasKeeper[] },
  userId: string | undefined,
): number | undefined {
  const index = game.seats.findIndex(({ keeper }) => keeper.userId === userId);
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
