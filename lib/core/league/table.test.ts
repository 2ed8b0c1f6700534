import { expect, test } from "vitest";
import type { Fixture } from "./league";
import { tableOf } from "./table";

/** Results are written "A 200 B 150". Gives the order of the table. */
function order(players: string, ...results: string[]) {
  const fixtures = results.map((result): Fixture => {
    const [home, homeTotal, away, awayTotal] = result.split(" ");
    const side = (name: string, total: number, other: number) => ({
      entrant: players.toUpperCase().indexOf(name),
      total,
      fate: total > other ? ("won" as const) : total < other ? ("lost" as const) : ("drawn" as const),
    });
    return { sides: [side(home, +homeTotal, +awayTotal), side(away, +awayTotal, +homeTotal)] };
  });
  const entrants = Array.from(players, (name) => ({ userId: name, hasLeft: name !== name.toUpperCase() }));
  return tableOf({ entrants, rounds: [fixtures] })
    .map(({ entrant, points }) => `${players[entrant]}${points}`)
    .join(" ");
}

test("of two with the same points, the winner of their game is ahead, whatever their averages", () => {
  expect(
    order("ABCD", "B 101 A 100", "A 300 C 100", "A 300 D 100", "B 101 C 100", "D 101 B 100", "C 101 D 100"),
  ).toBe("B4 A4 C2 D2");
});

test("three who have beaten each other go by their average", () => {
  expect(order("ABC", "A 150 B 100", "B 300 C 200", "C 250 A 100")).toBe("C2 B2 A2");
});

test("when all else is equal, the first to sign up is ahead", () => {
  expect(order("AB", "B 200 A 200")).toBe("A1 B1");
});

test("whoever has left comes last", () => {
  expect(order("aB", "A 200 B 100")).toBe("B0 a2");
});
