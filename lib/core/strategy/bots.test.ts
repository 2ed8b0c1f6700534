import { expect, test } from "vitest";
import { botGame } from "@/harness/simulate";
import { coaches } from "@/harness/unit/world";
import { type Game, withState } from "../game/game";
import type { BotLevel } from "../game/keeper";
import { botSeat, userSeat } from "../game/lobby";
import { NAMED_RULES } from "../rules/rule-sets";
import { isOver, type Pace } from "../rules/state";
import { playBots } from "./bots";

function table(pace: Pace, seed: number, levels: readonly BotLevel[]): Game {
  const solo = botGame(coaches, "mini-dice", "beginner", seed);
  return withState({ ...solo, pace, size: levels.length, seats: levels.map(botSeat), log: [] });
}

const movesOf = ({ log }: Game, seat: number) => log.filter((move) => move.seat === seat);

test.each(NAMED_RULES)("alone in %s, the Champion plays as the perfect bot does", (rules) => {
  for (const seed of [1, 2, 3])
    expect(botGame(coaches, rules, "champion", seed).log).toEqual(
      botGame(coaches, rules, "perfect", seed).log,
    );
});

test("in company it leaves the best average, and eight of them finish a game", () => {
  const logs = (level: BotLevel) =>
    [1, 2, 3].map((seed) => playBots(coaches("mini-dice"), table("in-turn", seed, ["perfect", level])).log);
  expect(logs("champion")).not.toEqual(logs("perfect"));
  expect(
    isOver(playBots(coaches("mini-dice"), table("in-turn", 1, Array<BotLevel>(8).fill("champion"))).state),
  ).toBe(true);
});

test("at their own pace, it does not see the round that a rival has played ahead of it", () => {
  for (let seed = 0; seed < 12; seed++) {
    const start = table("own-pace", seed, ["perfect", "champion"]);
    const whole = playBots(coaches("mini-dice"), start);
    // The same game, but the rival is a person who has yet to play the last round.
    const lastTurn = whole.state.seats[0].turns[12].rolls.length + 1;
    const waiting = withState({
      ...start,
      seats: [userSeat({ id: "ann", name: "Ann" }), start.seats[1]],
      log: movesOf(whole, 0).slice(0, -lastTurn),
    });
    expect(movesOf(playBots(coaches("mini-dice"), waiting), 1)).toEqual(movesOf(whole, 1));
  }
});
