import type { Game } from "../game/game";
import type { RuleSetId } from "../rules/rule-set";
import { isFullCard, totalOf } from "../rules/state";

export const LEAST_ENTRANTS = 3;
export const MOST_ENTRANTS = 32;
/** So many games in a row lost to the clock put an entrant out, or every round would wait for them. */
const MOST_NO_SHOWS = 2;

export type LeagueStatus = "signing-up" | "playing" | "finished" | "cancelled";

/** How one side came out of a fixture. A no-show is a forfeit that the clock gave. */
export type Fate = "won" | "drawn" | "lost" | "forfeited" | "no-show";

export interface Side {
  /** An index into the league's entrants. */
  readonly entrant: number;
  /** Missing until the fixture is decided. */
  readonly fate?: Fate;
  /** Only for a card that was played to its end. */
  readonly total?: number;
}

/** Stored as JSON, so its shape may only be added to. */
export interface Fixture {
  readonly sides: readonly [Side, Side];
  /** Chosen when its round begins, before the game is made. */
  readonly gameId?: string;
}

export interface Entrant {
  readonly userId: string;
  readonly hasLeft: boolean;
}

export interface League {
  readonly id: string;
  readonly clubId: string;
  /** Counts the club's leagues from 1. */
  readonly number: number;
  readonly status: LeagueStatus;
  readonly version: number;
  readonly rules: RuleSetId;
  readonly deadlineDays: number;
  /** In the order in which they signed up. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly (readonly Fixture[])[];
  /** The index of the round in play. */
  readonly round: number;
  /** Settled when the league ends, and never worked out again. */
  readonly championIds: readonly string[];
  readonly endedAt: number | null;
}

export function isDecided({ sides }: Fixture): boolean {
  return sides[0].fate !== undefined;
}

export function isForfeit({ sides }: Fixture): boolean {
  return sides.some(({ fate }) => fate === "forfeited" || fate === "no-show");
}

function withSides(fixture: Fixture, change: (side: Side, seat: number) => Partial<Side>): Fixture {
  const [home, away] = fixture.sides;
  return {
    ...fixture,
    sides: [
      { ...home, ...change(home, 0) },
      { ...away, ...change(away, 1) },
    ],
  };
}

/** Decided without a game. Whoever does not forfeit wins. */
export function forfeited(fixture: Fixture, forfeits: (side: Side) => boolean): Fixture {
  return withSides(fixture, (side) => ({ fate: forfeits(side) ? "forfeited" : "won" }));
}

/** Decided by its game, which has ended. A game is called off only when both have stopped playing. */
export function decidedBy(fixture: Fixture, { status, state: { rules, seats } }: Game): Fixture {
  return withSides(fixture, (_, seat) => {
    const [own, other] = [seats[seat], seats[1 - seat]];
    if (status === "cancelled" || !own || !other) return { fate: "no-show" };
    if (own.out) return { fate: own.out === "resigned" ? "forfeited" : "no-show" };
    const total = totalOf(rules, own);
    const lead = other.out ? 1 : total - totalOf(rules, other);
    return { fate: lead > 0 ? "won" : lead < 0 ? "lost" : "drawn", ...(isFullCard(rules, own) && { total }) };
  });
}

export function hasVanished({ rounds }: League, entrant: number): boolean {
  const latest = rounds
    .flat()
    .flatMap(({ sides, gameId }) => sides.filter((side) => gameId && side.entrant === entrant && side.fate))
    .slice(-MOST_NO_SHOWS);
  return latest.filter(({ fate }) => fate === "no-show").length === MOST_NO_SHOWS;
}

export function fixtureOf(round: readonly Fixture[] | undefined, entrant: number): Fixture | undefined {
  return round?.find(({ sides }) => sides.some((side) => side.entrant === entrant));
}

/** How many games a league of so many entrants is. */
export function gamesAmong(entrants: number): { each: number; all: number } {
  return { each: entrants - 1, all: (entrants * (entrants - 1)) / 2 };
}
