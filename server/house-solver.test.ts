import { expect, onTestFinished, test } from "vitest";
import { DEFAULT_SWITCHES, rulesIdOf } from "@/lib/core/rules/rule-sets";
import { startHouseSolver } from "./house-solver";

/** Without the upper bonus, so that they are quick. Each table takes 65,536 bytes, and so do its moments. */
const [A, B, C] = (["forced", "free", "any"] as const).map((joker) =>
  rulesIdOf({ ...DEFAULT_SWITCHES, joker }),
);

function started(
  cacheBytes?: number,
  root = ".",
  onFault = (error: unknown): void => expect.unreachable(String(error)),
) {
  const solver = startHouseSolver(root, onFault, cacheBytes);
  onTestFinished(solver.close);
  return solver;
}

test("rules are solved once, however many ask", async () => {
  const { table } = started();
  const [first, second] = await Promise.all([table(A), table(A)]);
  expect([second === first, (await table(A)) === first]).toEqual([true, true]);
});

test("the cache has a bound, and gives up what was used longest ago", async () => {
  const { table } = started(150_000);
  const [a, b] = [await table(A), await table(B), await table(C)];
  expect([(await table(B)) === b, (await table(A)) === a]).toEqual([true, false]);
});

test("rules that a page waits for are solved before those that were only asked about", async () => {
  const { table, tables, isReady } = started();
  const ended: string[] = [];
  const asked = [A, B].map((rules) => table(rules).then(() => ended.push(rules)));
  expect(isReady(C)).toBe(false);
  await Promise.all([...asked, tables(C).then(() => ended.push(C))]);
  expect([ended, isReady(C)]).toEqual([[A, C, B], true]);
});

test("a fault is reported, and holds up nothing", async () => {
  const faults: unknown[] = [];
  const { tables, isReady } = started(undefined, "nowhere", (error) => faults.push(error));
  isReady(A);
  await expect(tables(B)).rejects.toThrow("Cannot find module");
  expect(String(faults)).toContain("Cannot find module");
});
