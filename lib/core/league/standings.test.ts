import { expect, test } from "vitest";
import type { Fixture } from "./league";
import { championsOf, standingsOf } from "./standings";

/** Results are written "A 200 B 150". */
function leagueOf(players: string, ...results: string[]) {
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
  return { entrants, rounds: [fixtures] };
}

const places = (league) => standingsOf(league).map(({ place }) => place);

function order(players: string, ...results: string[]) {
  return standingsOf(leagueOf(players, ...results))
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

test("before any result everyone is first, and nobody is champion", () => {
  expect([places(leagueOf("ABC")), championsOf(leagueOf("ABC"))]).toEqual([[1, 1, 1], []]);
});

test("players who are level in everything share the place and the title", () => {
  const circle = leagueOf("DABC", "A 200 B 100", "B 200 C 100", "C 200 A 100");
  expect([places(circle), championsOf(circle)]).toEqual([
    [1, 1, 1, 4],
    ["A", "B", "C"],
  ]);
});

test("whoever has left comes last", () => {
  expect(order("aB", "A 200 B 100")).toBe("B0 a2");
});
