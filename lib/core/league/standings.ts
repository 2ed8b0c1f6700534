import { sum } from "../rules/dice";
import type { Fate, League, Side } from "./league";

const POINTS: Readonly<Record<Fate, number>> = { won: 2, drawn: 1, lost: 0, forfeited: 0, "no-show": 0 };

export interface Standing {
  readonly entrant: number;
  /** Those who are level share it. */
  readonly place: number;
  readonly hasLeft: boolean;
  readonly played: number;
  readonly points: number;
  /** Of the cards that were played to their end, so that a win by forfeit does not lower it. */
  readonly average: number | null;
}

type Unplaced = Omit<Standing, "place">;

/**
 * Best first: by points, then points against those who have as many, then average score.
 * Those who have left come last.
 */
export function standingsOf({ entrants, rounds }: Pick<League, "entrants" | "rounds">): Standing[] {
  const results = entrants.map((): { own: Side; against: number; points: number }[] => []);
  for (const { sides } of rounds.flat())
    for (const [own, other] of [sides, [sides[1], sides[0]] as const])
      if (own.fate) results[own.entrant]?.push({ own, against: other.entrant, points: POINTS[own.fate] });

  const standings = results.map((mine, entrant): Unplaced => {
    const totals = mine.map(({ own }) => own.total).filter((total) => total !== undefined);
    return {
      entrant,
      hasLeft: entrants[entrant]?.hasLeft === true,
      played: mine.length,
      points: sum(mine.map(({ points }) => points)),
      average: totals.length > 0 ? sum(totals) / totals.length : null,
    };
  });
  const amongEquals = ({ entrant, points, hasLeft }: Unplaced): number =>
    sum(
      (results[entrant] ?? [])
        .filter(
          ({ against }) => standings[against]?.points === points && standings[against].hasLeft === hasLeft,
        )
        .map((result) => result.points),
    );
  const compare = (a: Unplaced, b: Unplaced): number =>
    Number(a.hasLeft) - Number(b.hasLeft) ||
    b.points - a.points ||
    amongEquals(b) - amongEquals(a) ||
    (b.average ?? 0) - (a.average ?? 0);
  return standings
    .toSorted(compare)
    .map((own, _, sorted) => ({ ...own, place: 1 + sorted.findIndex((other) => compare(other, own) === 0) }));
}

/** Nobody, if nobody who is still in has a point. */
export function championsOf(league: Pick<League, "entrants" | "rounds">): string[] {
  return standingsOf(league)
    .filter(({ place, hasLeft, points }) => place === 1 && !hasLeft && points > 0)
    .flatMap(({ entrant }) => league.entrants[entrant]?.userId ?? []);
}
