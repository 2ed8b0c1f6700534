import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { createWorld } from "@/harness/unit/world";
import { DAY, HOUR } from "@/lib/base/time";
import { startPruningSafetyCopies } from "./safety-copies";

test("a running server deletes its own copies after 30 days, and nothing else", async () => {
  const DATA_DIR = testFolder();
  const { context } = await createWorld({ DATA_DIR });
  for (const name of ["mini-dice.db", "mini-dice.db.bak", "mini-dice.db.format-1.1700000000000-12.bak"])
    writeFileSync(join(DATA_DIR, name), "");
  mkdirSync(join(DATA_DIR, "replaced-2026-01-02T030405-aB3dE6/inside"), { recursive: true });
  vi.useFakeTimers({ toFake: ["setInterval"] });
  onTestFinished(() => void vi.useRealTimers());

  let days = 29;
  await startPruningSafetyCopies({ ...context, now: () => Date.now() + days * DAY });
  expect(readdirSync(DATA_DIR)).toHaveLength(4);
  days = 31;
  vi.advanceTimersByTime(HOUR);
  await expect
    .poll(() => readdirSync(DATA_DIR), { timeout: 30_000 })
    .toEqual(["mini-dice.db", "mini-dice.db.bak"]);
});
