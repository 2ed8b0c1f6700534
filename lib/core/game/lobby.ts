import { drawStarter } from "../fairness/draw";
import { diceSourceOf } from "./dice-source";
import {
  awaitsRival,
  type Game,
  type GameSettings,
  hasLoneHost,
  isGathering,
  type Seat,
  seatsInPlay,
  withHostAndCompany,
  withState,
} from "./game";
import { type BotLevel, type Keeper, type SeatUser, userIdsOf, userKeeper } from "./keeper";
import { isAmongStrangers, isOnOneDevice, traitsOf } from "./kinds";

export function newSeat(keeper: Keeper): Seat {
  return {
    keeper,
    phrase: "",
    invited: false,
    isPutAway: false,
    waitingSince: null,
    backAt: null,
    nudgedAt: null,
    muted: false,
    asGuest: keeper.role === "guest",
    isReadmitted: false,
    reactionsOnly: false,
  };
}

export function userSeat(user: SeatUser, details: Partial<Seat> = {}): Seat {
  return { ...newSeat(userKeeper(user)), ...details };
}

export function botSeat(bot: BotLevel): Seat {
  return newSeat({ role: "bot", userId: null, bot });
}

export type Label = Omit<Extract<Keeper, { role: "label" }>, "role" | "userId">;

export function labelledSeats(hostId: string, labels: readonly Label[]): Seat[] {
  return labels.map((label, number) =>
    newSeat({ ...label, role: "label", userId: number === 0 ? hostId : null }),
  );
}

export type NewGame = GameSettings &
  Pick<Game, "id" | "secret" | "hostId" | "starter" | "createdAt" | "seats"> &
  Partial<Pick<Game, "day" | "isRematch" | "clubId" | "leagueId">>;

/** A lobby, unless the table is full, open or paired by the server, and so has nobody to wait for. */
export function newGame(game: NewGame): Game {
  const isOpen = traitsOf(game).seating === "during-play";
  return withSeats(
    {
      day: null,
      isRematch: false,
      clubId: null,
      leagueId: null,
      ...game,
      status: isOpen || isAmongStrangers(game) ? "playing" : "lobby",
      isOpen,
      version: 1,
      starterDrawn: false,
      endedAt: null,
      rematchId: null,
      log: [],
    },
    game.seats,
  );
}

/** A game for people around its host's device. */
export function newDeviceGame(
  kind: "shared" | "pad",
  game: Pick<NewGame, "id" | "secret" | "hostId" | "createdAt" | "rules" | "hints" | "clubId">,
  labels: readonly Label[],
): Game {
  const seats = labelledSeats(game.hostId, labels);
  return newGame({
    ...game,
    kind,
    pace: "in-turn",
    deadlineDays: null,
    size: seats.length,
    starter: 0,
    seats,
  });
}

/** The table with other seats. A lobby starts by itself once every seat is taken. */
export function withSeats(lobby: Omit<Game, "state">, seats: readonly Seat[]): Game {
  const keptLast = seats.toSorted((a, b) => Number(a.invited) - Number(b.invited));
  const game = withState({ ...lobby, seats: lobby.isOpen ? keptLast : seats });
  return game.status === "lobby" && seats.length === game.size && !seats.some((seat) => seat.invited)
    ? start(game)
    : game;
}

/** The lobby without some seats. The host's pick of starter follows that player, or lapses with them. */
export function withoutSeats(lobby: Game, leaves: (seat: Seat, number: number) => boolean): Game {
  const picked = lobby.starter === null ? undefined : lobby.seats[lobby.starter];
  const seats = lobby.seats.filter((seat, number) => !leaves(seat, number));
  return withState({
    ...lobby,
    seats,
    starter: lobby.isOpen ? 0 : picked && seats.includes(picked) ? seats.indexOf(picked) : null,
  });
}

/** Begins play with those who have joined. */
export function start(lobby: Game): Game {
  const game = withoutSeats(lobby, (seat) => seat.invited);
  return withState({
    ...game,
    status: "playing",
    starter: game.starter ?? drawStarter(diceSourceOf(game)),
    starterDrawn: game.starter === null,
  });
}

export function cancel(running: Game, now: number): Game {
  const game = running.isOpen ? closed(running) : running;
  return {
    ...game,
    status: "cancelled",
    endedAt: now,
    seats: game.seats.map((seat) => ({ ...seat, waitingSince: null })),
  };
}

/** An open table that takes nobody else, and so keeps no seats any more. */
export function closed(table: Game): Game {
  return withHostAndCompany({ ...table, isOpen: false, seats: seatsInPlay(table) });
}

/**
 * Seats are numbered in the log, so at an open table only those after the last that has moved can go. Its host can,
 * if someone is there to take it over.
 */
export function canBeVacated(game: Game, number: number): boolean {
  const hasHeir = game.isOpen && userIdsOf(seatsInPlay(game)).length > 1;
  const isNeeded = game.seats[number]?.keeper.userId === game.hostId && !hasHeir;
  return isGathering(game) && !isNeeded && game.log.every(({ seat }) => seat < number);
}

/** Whether its host can call a game off without taking anything from anyone else. */
export function canBeCancelled(game: Game): boolean {
  if (awaitsRival(game)) return game.log.length === 0;
  return game.status === "lobby" || (game.status === "playing" && (isOnOneDevice(game) || hasLoneHost(game)));
}
