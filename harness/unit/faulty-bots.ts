import type { Game } from "@/lib/core/game/game";
import { choicesFor } from "@/lib/core/rules/card";
import { countOf, FACES } from "@/lib/core/rules/dice";
import type { Card } from "@/lib/core/rules/rule-set";
import type { Situation } from "@/lib/core/strategy/advice";
import { positionsOf } from "@/lib/core/strategy/bots";
import { type Choice, planTurn, type Solution } from "@/lib/core/strategy/coach";
import { seededBytes } from "../seeded";
import { after, gameWith, roll, seatFor } from "./core-games";

/** The move that a bot makes instead of the best one, if its fault shows. `ranked` is every legal move, best first. */
type Fault = (turn: Situation & { ranked: readonly Choice[]; pays: Card }) => Choice | undefined;

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"] as const;
const boxOf = (choice: Choice) => ("category" in choice ? choice.category : undefined);

/** Each is told as a player would own up to it, and uses nothing of the rule that detects it. */
export const FAULTS = {
  /** Takes any 20 points that a combination offers, however many rolls are left. */
  "stopping-early": ({ ranked, pays }) => {
    const box = ranked.map(boxOf).find(Boolean)!;
    return box !== "chance" && pays[box]! >= 20 ? { category: box } : undefined;
  },

  /** Runs to Chance whenever a turn ends with under 15 points. */
  "early-chance": ({ ranked, pays, rollsLeft }) =>
    rollsLeft === 0 && pays.chance && pays[boxOf(ranked[0])!]! < 15 ? { category: "chance" } : undefined,

  /** Never puts more than three dice into an upper box while Three or Four of a Kind would pay for them. */
  "giving-up-bonus": ({ ranked, pays, dice }) => {
    const face = FACES[UPPER.findIndex((box) => box === boxOf(ranked[0]))];
    const category = (["four-of-a-kind", "three-of-a-kind"] as const).find((box) => pays[box]);
    return countOf(dice, face) > 3 && category ? { category } : undefined;
  },

  /** Never holds more than two different numbers. */
  "passing-up-straights": ({ ranked }) =>
    "keep" in ranked[0] ? ranked.find((move) => "keep" in move && new Set(move.keep).size <= 2) : undefined,

  /** Holds any two pairs while Full House is open. */
  "chasing-combinations": ({ card, dice, rollsLeft }) => {
    const pairs = FACES.filter((face) => countOf(dice, face) === 2);
    return rollsLeft > 0 && card["full-house"] === undefined && pairs.length === 2
      ? { keep: [...pairs, ...pairs] }
      : undefined;
  },

  /** Ends a turn in the box that pays most, Chance aside. */
  "wasting-boxes": ({ ranked, pays, rollsLeft }) =>
    rollsLeft === 0 && boxOf(ranked[0]) !== "chance"
      ? ranked
          .filter((move) => boxOf(move) !== "chance")
          .toSorted((a, b) => pays[boxOf(b)!]! - pays[boxOf(a)!]!)[0]
      : undefined,
} satisfies Record<string, Fault>;

/** A solo game through the real game code, played perfectly but for one fault. */
export function faultyGame(coach: Solution, fault: Fault, seed: number): Game {
  const { rules } = coach.model;
  const secret = seededBytes(`game ${seed}`)(32).toString("hex");
  let game = gameWith({ rules: rules.id, secret, seats: [seatFor("Ann")] });
  while (game.status === "playing") {
    const { card, rolls } = game.state.seats[0];
    const dice = rolls.at(-1)?.dice;
    if (!dice) {
      game = after(game, 0, roll(0));
      continue;
    }
    const rollsLeft = 3 - rolls.length;
    const ranked = planTurn(coach, card)
      .options(dice, rollsLeft)
      .map(({ choice }) => choice);
    const pays = Object.fromEntries(
      choicesFor(rules, card, dice).options.map(({ category, points }) => [category, points]),
    );
    const move = fault({ card, dice, rollsLeft, ranked, pays }) ?? ranked[0];
    game = after(
      game,
      0,
      "keep" in move
        ? { type: "roll", seat: 0, held: positionsOf(move.keep, dice) }
        : { type: "score", seat: 0, ...move },
    );
  }
  return game;
}
