import fc from "fast-check";
import { expect, test } from "vitest";
import { isIllegal } from "../rules/ruling";
import { type Game, hasRoom, withState } from "./game";
import { canBeVacated, closed, newGame, userSeat, withoutSeats, withSeats } from "./lobby";
import { leave, play, settle } from "./play";

const newcomer = (game: Game, invited: boolean) =>
  userSeat({ id: `${game.version}`, name: "Friend" }, { invited });

const DEEDS: Record<string, (game: Game, seat: number) => Game | { refused: string }> = {
  join: (game) => (hasRoom(game) ? withSeats(game, [...game.seats, newcomer(game, false)]) : game),
  invite: (game) => (hasRoom(game) ? withSeats(game, [...game.seats, newcomer(game, true)]) : game),
  accept: (game, seat) =>
    game.isOpen ? withSeats(game, game.seats.with(seat, { ...game.seats[seat], invited: false })) : game,
  remove: (game, seat) =>
    canBeVacated(game, seat) ? withoutSeats(game, (_, number) => number === seat) : game,
  leave,
  roll: (game, seat) => play(game, { type: "roll", seat, held: [] }),
  miss: (game, seat) => play(game, { type: "miss", seat }),
  close: closed,
};

test("however people come and go at an open table, its log replays to the state that it is in", () => {
  const deed = fc.constantFrom(
    "join",
    "join",
    "invite",
    "accept",
    "remove",
    "leave",
    "roll",
    "miss",
    "miss",
    "miss",
  );
  fc.assert(
    fc.property(
      fc.constantFrom("in-turn", "own-pace"),
      fc.array(fc.tuple(deed, fc.nat(3)), { minLength: 10, maxLength: 40 }),
      (pace, deeds) => {
        let game = newGame({
          ...{
            id: "table",
            secret: "00",
            hostId: "host",
            createdAt: 0,
            kind: "open",
            rules: "mini-dice",
            pace,
          },
          ...{
            size: 8,
            deadlineDays: null,
            hints: false,
            starter: 0,
            seats: [userSeat({ id: "host", name: "Ann" })],
          },
        });
        for (const [name, seat] of [...deeds, ["close", 0]]) {
          const after = DEEDS[name](game, seat % game.seats.length);
          if (isIllegal(after)) continue;
          game = { ...settle(game, after, 1), version: game.version + 1 };
          expect(withState(game).state).toEqual(game.state);
          expect(game.state.seats).toHaveLength(game.seats.filter(({ invited }) => !invited).length);
        }
        expect(game.seats.some(({ invited }) => invited)).toBe(false);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
