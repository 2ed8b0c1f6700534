import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { connect } from "./connect";

test("a driver that this Node cannot load gets one line that says what to run", () => {
  const nativeBinding = join(testFolder(), "better_sqlite3.node");
  writeFileSync(nativeBinding, "built for something else");
  expect(() => connect(":memory:", { nativeBinding })).toThrow(
    /^The SQLite driver was built for another system or version of Node .* npm rebuild better-sqlite3$/,
  );
});
