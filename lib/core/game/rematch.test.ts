import { expect, test } from "vitest";
import { gameWith, seatFor } from "@/harness/unit/core-games";
import { botSeat, labelledSeats } from "./lobby";
import { rematchOf } from "./rematch";

const askedBy = (hostId: string) => ({ id: "next", secret: "01", createdAt: 0, hostId });
const [ann, bob, cy] = ["Ann", "Bob", "Cy"].map((name) => seatFor(name));

test("a rated rematch waits for the others, whose seats are kept, and the next seat begins", () => {
  expect(rematchOf(gameWith({ seats: [ann, bob] }), askedBy("bob"), [])).toMatchObject({
    status: "lobby",
    starter: 1,
    seats: [{ invited: true }, { invited: false }],
  });
});

test("an unrated one is begun at once by whoever asks, with the bots seated", () => {
  expect(rematchOf(gameWith({ seats: [ann, bob, botSeat("steady")] }), askedBy("bob"), [])).toMatchObject({
    status: "playing",
    size: 3,
    starter: 0,
    seats: [
      { keeper: { name: "Bob" } },
      { keeper: { bot: "steady" } },
      { keeper: { name: "Ann" }, invited: true },
    ],
  });
});

test("the rematch of an open table is a fixed one for those who sat there", () => {
  expect(rematchOf(gameWith({ kind: "open", size: 8 }), askedBy("ann"), [])).toMatchObject({
    kind: "fixed",
    size: 2,
  });
});

test("someone who is barred or suspended is left out, and the start passes them by", () => {
  const game = gameWith({ seats: [ann, bob, seatFor("Di", { suspendedAt: 0 }), cy] });
  expect(rematchOf(game, askedBy("ann"), ["bob"])).toMatchObject({
    starter: 1,
    seats: [{ keeper: { name: "Ann" } }, { keeper: { name: "Cy" } }],
  });
});

test("there is no rematch when none of the others can come", () => {
  expect(rematchOf(gameWith(), askedBy("ann"), ["bob"])).toBeUndefined();
});

test("on one device it starts at once", () => {
  const game = gameWith({ kind: "pad", seats: labelledSeats("ann", [{ name: "Gran" }, { name: "Tim" }]) });
  expect(rematchOf(game, askedBy("ann"), [])).toMatchObject({ kind: "pad", status: "playing", starter: 1 });
});

test("a day's dice have no rematch", () => {
  expect(rematchOf(gameWith({ kind: "daily", seats: [ann] }), askedBy("ann"), [])).toBeUndefined();
});
