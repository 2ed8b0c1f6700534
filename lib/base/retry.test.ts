import { expect, test } from "vitest";
import { CONFLICT, retryOnConflict } from "./retry";

test("a conflict is tried again, and another refusal is not", async () => {
  const outcomes = [CONFLICT, CONFLICT, { refused: "game-full" }, "too far"];
  expect(await retryOnConflict(async () => outcomes.shift())).toEqual({ refused: "game-full" });
});

test("endless conflicts end as busy, also in a loop within a loop", async () => {
  let attempts = 0;
  const losing = async () => {
    attempts++;
    return CONFLICT;
  };
  expect([await retryOnConflict(() => retryOnConflict(losing)), attempts]).toEqual([{ refused: "busy" }, 50]);
});
