import { expect, test } from "vitest";
import { gameWith, seatFor } from "@/harness/unit/core-games";
import { accepted, coaches } from "@/harness/unit/world";
import type { Game } from "../game/game";
import type { BotLevel } from "../game/keeper";
import { botSeat } from "../game/lobby";
import { apply } from "../rules/apply";
import { readDice } from "../rules/dice";
import type { Intent } from "../rules/moves";
import type { RuleSetId } from "../rules/rule-set";
import { DEFAULT_SWITCHES, ruleSetOf, rulesIdOf } from "../rules/rule-sets";
import type { Pace } from "../rules/state";
import { playBots } from "../strategy/bots";
import type { Coach } from "../strategy/coach";
import { Model } from "../strategy/model";
import { reviewCard } from "../strategy/review";
import { solveTable } from "../strategy/solver";
import { timelineOf } from "../strategy/win/timeline";
import { clearMistakes } from "./mistakes";

const MINI = coaches("mini-dice");

const roll = (dice: string, ...held: number[]): Intent => ({
  type: "roll",
  seat: 0,
  held,
  drawn: readDice(dice),
});
const score = (category: string): Intent => ({ type: "score", seat: 0, category });
const miss: Intent = { type: "miss", seat: 0 };

function solo(rules: RuleSetId, ...intents: Intent[]): Game {
  return intents.reduce(
    (game, intent) => {
      const { state, move } = accepted(apply(game.state, intent));
      return { ...game, state, log: [...game.log, move] };
    },
    gameWith({ rules, seats: [seatFor("Ann")] }),
  );
}

const mistakesIn = (game: Game, coach: Coach = MINI, seat = 0) =>
  clearMistakes(coach, game, seat, reviewCard(coach, game.state.seats[seat]));

const duel = (level: BotLevel, secret: string, pace: Pace = "in-turn") =>
  playBots(MINI, gameWith({ secret, pace, seats: [botSeat("steady"), botSeat(level)] }));

test("a mistake holds the position as it was, and where it is in the game", () => {
  const game = solo(
    "classic",
    roll("66666"),
    score("yahtzee"),
    roll("44444"),
    score("fours"),
    roll("23451"),
    roll("66666", 0, 1, 2, 3),
    score("chance"),
  );
  expect(mistakesIn(game, coaches("classic"))[0]).toMatchObject({
    exercise: {
      rules: "classic",
      card: { yahtzee: 50, fours: 20 },
      jokerBonus: 100,
      dice: [2, 3, 4, 5, 6],
      rollsLeft: 1,
    },
    played: { category: "chance" },
    best: { category: "large-straight" },
    round: 2,
    at: 6,
  });
});

test("the costliest mistake comes first", () => {
  const game = solo("mini-dice", roll("66655"), score("full-house"), roll("66666"), score("ones"));
  expect(mistakesIn(game).map(({ round }) => round)).toEqual([1, 0]);
});

test("a choice that costs half a point is no clear mistake", () => {
  const untilChance = [...Array<Intent>(11).fill(miss), roll("66666"), score("yahtzee")];
  // The 4 is rolled again, for 3.5 on average.
  const lastTurn = [roll("66611"), roll("11141", 0, 1, 2), roll("11111", 0, 1, 2), score("chance")];
  expect(mistakesIn(solo("mini-dice", ...untilChance, ...lastTurn))).toEqual([]);
});

test("a box filled by a missed deadline is no mistake", () => {
  expect(mistakesIn(solo("mini-dice", roll("11246"), miss, miss))).toEqual([]);
});

test("the same box filled by the player is one", () => {
  expect(mistakesIn(solo("mini-dice", roll("11246"), score("chance")))).toHaveLength(1);
});

test("the Champion's gambles for the win are no mistakes, however many points they cost", () => {
  const games = ["01", "02", "03", "04", "05", "06"].map((secret) => duel("champion", secret));
  const decisions = games.flatMap(({ state }) => reviewCard(MINI, state.seats[1]).decisions);
  expect(decisions.some(({ cost }) => cost > 1)).toBe(true);
  expect(games.flatMap((game) => mistakesIn(game, MINI, 1))).toEqual([]);
});

test.each(["in-turn", "own-pace"] as const)(
  "%s, the mistakes are the review page's that cost a point",
  (pace) => {
    const game = duel("beginner", "02", pace);
    const { decisions } = reviewCard(MINI, game.state.seats[1]);
    const steps = timelineOf(MINI, game).steps.filter(
      (step) =>
        step.seat === 1 &&
        !step.played?.isGamble &&
        decisions.some(
          ({ round, rollsLeft, cost }) => round === step.round && rollsLeft === step.rollsLeft && cost >= 1,
        ),
    );
    expect(new Set(mistakesIn(game, MINI, 1).map(({ at }) => at))).toEqual(
      new Set(steps.map(({ at }) => at)),
    );
  },
);

test("a mistake under house rules keeps those rules", () => {
  const rules = rulesIdOf({ ...DEFAULT_SWITCHES, fiveAlikeHouse: 1 });
  const model = new Model(ruleSetOf(rules));
  const coach = { model, table: solveTable(model), centralMoments: new Int16Array() };
  expect(mistakesIn(solo(rules, roll("66666"), score("full-house")), coach)).toMatchObject([
    {
      exercise: { rules: "house&upperBonus=0&extraBonus=0&joker=none&fiveAlikeHouse=1" },
      best: { category: "yahtzee" },
    },
  ]);
});
