import { setImmediate as nextTick } from "node:timers/promises";
import { expect, test } from "vitest";
import { requestQueue } from "./request-queue";

test("of a burst, one request starts at once and one more in each tick", async () => {
  const waitInQueue = requestQueue();
  const started: string[] = [];
  for (const name of "abc") void waitInQueue().then(() => started.push(name));
  await Promise.resolve();
  expect(started).toEqual(["a"]);
  await nextTick();
  expect(started).toEqual(["a", "b"]);
});
