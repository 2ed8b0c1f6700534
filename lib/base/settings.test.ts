import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("everything has a default, and an empty variable counts as unset", () => {
  expect(readSettings({ PORT: "", PUBLIC_URL: " " })).toMatchObject({
    PORT: 3000,
    HOST: "127.0.0.1",
    PUBLIC_URL: undefined,
  });
});

test.each([
  [{ PORT: "eighty" }, "Bad setting: PORT must be a whole number from 0 to 65535."],
  [
    { PUBLIC_URL: "dice.example.org" },
    "Bad setting: PUBLIC_URL must be an address such as https://dice.example.org.",
  ],
  [
    { PUBLIC_URL: "https://example.org/dice" },
    "Bad setting: PUBLIC_URL cannot have a path: Mini Dice needs a host name of its own.",
  ],
])("%j gets one clear line", (environment, line) => {
  expect(() => readSettings(environment)).toThrow(line);
});
