import { expect, test } from "vitest";
import { gameWith } from "@/harness/unit/core-games";
import { diceSourceOf } from "./dice-source";
import { isRemote, kindsWhere } from "./kinds";

test("tables and found rivals count, and of those an open table cannot be rated", () => {
  expect(kindsWhere(({ counts }) => counts)).toEqual(["fixed", "open", "rival"]);
  expect(kindsWhere(({ canBeRated }) => canBeRated)).toEqual(["fixed", "rival"]);
});

test("nobody is alerted on one device or in a solo game", () => {
  expect(kindsWhere(() => true).filter((kind) => !isRemote({ kind }))).toEqual([
    "shared",
    "pad",
    "daily",
    "practice",
  ]);
});

test.each([
  ["fixed", "mini-dice/1"],
  ["shared", "mini-dice/1"],
  ["open", "mini-dice/open/1"],
  ["daily", "mini-dice/daily/1"],
  ["practice", "mini-dice/daily/1"],
] as const)("a %s game keeps the released scheme %s", (kind, scheme) => {
  expect(diceSourceOf(gameWith({ kind })).scheme).toBe(scheme);
});
