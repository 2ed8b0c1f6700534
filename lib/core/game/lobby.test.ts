import { expect, test } from "vitest";
import { after, gameWith, roll, seatFor, turn } from "@/harness/unit/core-games";
import { hasRoom } from "./game";
import {
  botSeat,
  canBeCancelled,
  canBeVacated,
  cancel,
  closed,
  start,
  withoutSeats,
  withSeats,
} from "./lobby";
import { userIdsOf } from "./keeper";

const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => seatFor(name));
const invitedCy = { ...cy, invited: true };

test("a lobby starts by itself once its last seat is taken", () => {
  const lobby = gameWith({ size: 3 });
  expect([lobby.status, withSeats(lobby, [ann, bob, cy]).status]).toEqual(["lobby", "playing"]);
});

test("a seat that is only kept fills the lobby without starting it", () => {
  const lobby = gameWith({ seats: [ann, bob, invitedCy] });
  expect([lobby.status, hasRoom(lobby)]).toEqual(["lobby", false]);
});

test("an early start leaves out those who have not accepted", () => {
  expect(userIdsOf(start(gameWith({ seats: [ann, invitedCy, bob] })).seats)).toEqual(["ann", "bob"]);
});

test("the host's pick of starter follows that player when another leaves", () => {
  const lobby = gameWith({ seats: [ann, bob, cy], size: 4, starter: 2 });
  expect(withoutSeats(lobby, (_, number) => number === 1).starter).toBe(1);
});

test("the pick lapses when that player leaves, and lots are drawn", () => {
  const lobby = withoutSeats(
    gameWith({ seats: [ann, bob, cy], size: 4, starter: 2 }),
    (_, number) => number === 2,
  );
  expect([lobby.starter, start(lobby).starterDrawn]).toEqual([null, true]);
});

test("at an open table the kept seats come last, and have no card", () => {
  const table = gameWith({ kind: "open", size: 8, seats: [ann, invitedCy, bob] });
  expect([userIdsOf(table.seats), table.state.seats.length]).toEqual([["ann", "bob", "cy"], 2]);
});

test("closing a table gives up its kept seats", () => {
  expect(userIdsOf(closed(gameWith({ kind: "open", size: 8, seats: [ann, bob, invitedCy] })).seats)).toEqual([
    "ann",
    "bob",
  ]);
});

test("a seat can be vacated only after the last one that has moved", () => {
  const table = after(gameWith({ kind: "open", size: 8, seats: [ann, bob, cy] }), 0, ...turn(0), roll(1));
  expect([0, 1, 2].map((number) => canBeVacated(table, number))).toEqual([false, false, true]);
});

test("the host of an open table can go only if a person is there to take it over", () => {
  const canGo = (other: typeof bob) =>
    canBeVacated(gameWith({ kind: "open", size: 8, seats: [ann, other] }), 0);
  expect([canGo(bob), canGo(botSeat("steady")), canGo(invitedCy)]).toEqual([true, false, false]);
});

test("an open table passes to the next person when its host has gone", () => {
  const table = gameWith({ kind: "open", size: 8, seats: [ann, botSeat("steady"), bob] });
  expect(withoutSeats(table, (_, number) => number === 0).hostId).toBe("bob");
});

test("a game can be called off until somebody else has a stake in it", () => {
  const games = [
    { size: 3 },
    { kind: "open", size: 8, seats: [ann] },
    { kind: "shared" },
    {},
    { kind: "open", size: 8 },
  ] as const;
  expect(games.map((choices) => canBeCancelled(gameWith(choices)))).toEqual([true, true, true, false, false]);
});

test("calling a game off stops its clocks", () => {
  expect(cancel(gameWith(), 5)).toMatchObject({
    status: "cancelled",
    endedAt: 5,
    seats: [{ waitingSince: null }, { waitingSince: null }],
  });
});
