import type { Game } from "@/lib/core/game/game";
import { newGame, type NewGame, userSeat } from "@/lib/core/game/lobby";
import { type Action, play, settle } from "@/lib/core/game/play";
import { isIllegal } from "@/lib/core/rules/ruling";

// Games for the tests of core, which need no database.

/** The seat of a user whose id is their name in lower case. */
export const seatFor = (name: string, user = {}, details = {}) =>
  userSeat({ id: name.toLowerCase(), name, ...user }, details);

/** Ann's game with Bob, as it is stored at the time 0. Ann begins. */
export function gameWith(choices: Partial<NewGame> = {}) {
  const seats = choices.seats ?? [seatFor("Ann"), seatFor("Bob")];
  const usual = {
    id: "game",
    secret: "00",
    hostId: "ann",
    createdAt: 0,
    kind: "fixed",
    rules: "mini-dice",
    pace: "in-turn",
    deadlineDays: null,
    hints: false,
    starter: 0,
  } as const;
  return settle(undefined, newGame({ ...usual, size: seats.length, ...choices, seats }), 0);
}

/** The game as it is stored after these moves, each made at the time `now`. */
export function after(game: Game, now: number, ...actions: Action[]) {
  return actions.reduce((before, action) => {
    const played = play(before, action);
    if (isIllegal(played)) throw new Error(`Refused: ${played.refused}`);
    return settle(before, played, now);
  }, game);
}

export const roll = (seat: number): Action => ({ type: "roll", seat, held: [] });
export const miss = (seat: number): Action => ({ type: "miss", seat });
export const resign = (seat: number): Action => ({ type: "out", seat, reason: "resigned" });
export const turn = (seat: number, category = "chance"): Action[] => [
  roll(seat),
  { type: "score", seat, category },
];
