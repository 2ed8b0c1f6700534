import { readdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { storedAuthSecret } from "./secrets";

// A test cannot mount such a file system, so this answers as FAT does.
vi.mock("node:fs", async (original) => ({
  ...(await original<object>()),
  linkSync: () => {
    throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  },
}));

test("a data folder without hard links gets a secret, and keeps it", () => {
  const folder = testFolder();
  const secret = storedAuthSecret(folder);
  expect([secret.length, storedAuthSecret(folder), readdirSync(folder)]).toEqual([
    43,
    secret,
    ["secrets.json"],
  ]);
});
