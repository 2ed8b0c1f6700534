import { expect, test } from "vitest";
import { inSteps } from "./event-loop";

function work(milliseconds: number) {
  for (const until = performance.now() + milliseconds; performance.now() < until;);
}

test("others get the event loop between the steps of a long loop", async () => {
  const order: string[] = [];
  setImmediate(() => order.push("other"));
  for await (const step of inSteps(["first", "second"])) {
    work(5);
    order.push(step);
  }
  expect(order).toEqual(["first", "other", "second"]);
});
