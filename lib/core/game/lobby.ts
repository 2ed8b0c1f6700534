import { drawStarter } from "../fairness/draw";
import { type BotLevel, type Game, type GameSettings, type Seat, withState } from "./game";
import { diceSourceOf } from "./play";

const VACANT: Seat = {
  userId: null,
  bot: null,
  name: null,
  colour: null,
  emoji: null,
  phrase: "",
  invited: false,
  waitingSince: null,
  nudgedAt: null,
  muted: false,
};

export function userSeat(
  user: { readonly id: string; readonly name: string },
  details: Partial<Seat> = {},
): Seat {
  return { ...VACANT, userId: user.id, name: user.name, ...details };
}

export function botSeat(bot: BotLevel): Seat {
  return { ...VACANT, bot };
}

export type NewGame = GameSettings &
  Pick<Game, "id" | "secret" | "hostId" | "starter" | "createdAt" | "seats">;

export function openLobby(game: NewGame): Game {
  return withSeats(
    {
      ...game,
      status: "lobby",
      version: 1,
      starterDrawn: false,
      endedAt: null,
      rematchId: null,
      submissions: "",
      log: [],
    },
    game.seats,
  );
}

/** The lobby with other seats. It starts by itself once every seat is taken. */
export function withSeats(lobby: Omit<Game, "state">, seats: readonly Seat[]): Game {
  const game = withState({ ...lobby, seats });
  return seats.length === game.size && !seats.some((seat) => seat.invited) ? start(game) : game;
}

/** The lobby without some seats. The host's pick of starter follows that player, or lapses with them. */
export function withoutSeats(lobby: Game, leaves: (seat: Seat, number: number) => boolean): Game {
  const picked = lobby.starter === null ? undefined : lobby.seats[lobby.starter];
  const seats = lobby.seats.filter((seat, number) => !leaves(seat, number));
  return withState({
    ...lobby,
    seats,
    starter: picked && seats.includes(picked) ? seats.indexOf(picked) : null,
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

export function cancel(game: Game, now: number): Game {
  return {
    ...game,
    status: "cancelled",
    endedAt: now,
    seats: game.seats.map((seat) => ({ ...seat, waitingSince: null })),
  };
}
