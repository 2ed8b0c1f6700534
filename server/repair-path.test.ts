import { expect, test } from "vitest";
import { repairPath } from "./repair-path";

test.each([
  ".",
  ")",
  "%29",
  ").",
  ",",
  "!",
  "'s",
  "%22",
  "%E2%80%9D",
  "%E3%80%82%E6%9D%A5",
  "%20",
  "...and",
  "/.",
  "_",
  "%",
])("a link followed by %s is the link", (tail) => {
  expect(repairPath(`/games/0123456789abcdefghjk${tail}`)).toBe("/games/0123456789abcdefghjk");
});

test.each([
  ["/GAMES/0123456789ABCDEFGHJK/record.json.", "/games/0123456789abcdefghjk/record.json"],
  ["/unsubscribe/abc-12F%3E", "/unsubscribe/abc-12f"],
  ["/sign-in,", "/sign-in"],
  ["/)", "/"],
])("%s means %s", (path, repaired) => {
  expect(repairPath(path)).toBe(repaired);
});

test.each([
  "/",
  "/icon-192.png",
  "/players/Ann.",
  "/_next/static/A_.js",
  "/%E5%B1%B1",
  "//elsewhere.example.",
  "/%2Felsewhere.example.",
])("%s is left alone", (path) => {
  expect(repairPath(path)).toBeUndefined();
});
