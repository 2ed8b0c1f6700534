import { expect, test } from "vitest";
import { seatFor } from "@/harness/unit/core-games";
import { botSeat, labelledSeats } from "./lobby";
import { lonePlayer, playersOf, recordName } from "./players";

const guest = (name: string) => seatFor(name, { isGuest: true });

test("guests, bots and typed names that are alike get numbers, in any case", () => {
  const seats = [
    seatFor("Ann"),
    guest("Ann"),
    guest("ANN"),
    botSeat("steady"),
    botSeat("perfect"),
    botSeat("steady"),
  ];
  expect(playersOf(seats).map(recordName)).toEqual([
    "Ann",
    "Ann (guest)",
    "ANN 2 (guest)",
    "Steady Bot",
    "Perfect Bot",
    "Steady Bot 2",
  ]);
  expect(playersOf(labelledSeats("ann", [{ name: "Tim" }, { name: "Tim" }])).map(recordName)).toEqual([
    "Tim",
    "Tim 2",
  ]);
});

test("deleted players get no numbers", () => {
  const gone = { keeper: { role: "deleted", userId: null } } as const;
  expect(playersOf([gone, gone]).map(recordName)).toEqual(["Deleted player", "Deleted player"]);
});

test("a colour comes from the name, unless somebody at the table has it or has chosen it", () => {
  expect(lonePlayer({ name: "Ann" }).colour).toBe(5);
  expect(
    playersOf([seatFor("Ann"), guest("Ann"), seatFor("Bob", { colour: 5 })]).map(({ colour }) => colour),
  ).toEqual([6, 7, 5]);
});

test("everyone at a table has a face of their own, also two who chose the same", () => {
  const fox = { colour: 2, emoji: "🦊" };
  const faces = playersOf([seatFor("Ann"), seatFor("Bob", fox), seatFor("Cy", fox), guest("Ann")]);
  expect(faces.map(({ emoji }) => emoji)).toEqual(["🐻", "🦊", "🌻", "🐼"]);
  expect(faces.map(({ colour }) => colour)).toEqual([5, 2, 4, 6]);
});

test("a guest who has given no name is not taken for a deleted player", () => {
  expect(recordName(lonePlayer({ name: "", isGuest: true }))).toBe("Guest");
});
