import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { readSettings, warningsAbout } from "./settings";

test.each([
  ["DATA_DIR", '"/srv/dice"', "/srv/dice"],
  ["DATA_DIR", "~/dice", "/home/ann/dice"],
  ["DATA_DIR", " '${HOME}/my dice' \r", "/home/ann/my dice"],
  ["DATA_DIR", "/srv/~/it's", "/srv/~/it's"],
  ["PORT", "“８０８０”", 8080],
  ["PORT", "٣٠٠١", 3001],
  ["PORT", '""', 3000],
  ["HOST", "[::1]", "::1"],
  ["LOG_LEVEL", "'DEBUG'", "debug"],
  ["PUBLIC_URL", '"HTTPS://Dice.Example:443/"\u200b', "https://dice.example"],
  ["DATABASE_URL", "'postgres://Ann:Pw@db/dice'", "postgres://Ann:Pw@db/dice"],
  ["MAIL_FROM", '"Mini Dice" <dice@example.org>', '"Mini Dice" <dice@example.org>'],
  ["PUSH_HOSTS", '"a.example", "B.example"', ["https://a.example", "https://b.example"]],
])("%s=%s means %j", (name, value, meant) => {
  vi.stubEnv("HOME", "/home/ann");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(readSettings({ [name]: value })).toHaveProperty(name, meant);
});

test("a secret keeps its quotes, so that its keys stay the same, and the host is told", () => {
  const settings = readSettings({ AUTH_SECRET: ' "sixteen characters" ' });
  expect(settings.AUTH_SECRET).toBe('"sixteen characters"');
  expect(warningsAbout(settings)).toEqual([expect.stringContaining("quotes around AUTH_SECRET")]);
  expect(warningsAbout(readSettings({ AUTH_SECRET: "sixteen characters" }))).toEqual([]);
});

test.each(['"/srv/dice"', "~/dice"])(
  "data that already lies in a folder literally named %s stays in use",
  (DATA_DIR) => {
    const folder = testFolder();
    const literal = join(folder, DATA_DIR);
    mkdirSync(literal, { recursive: true });
    writeFileSync(join(literal, "mini-dice.db"), "");
    const cwd = vi.spyOn(process, "cwd").mockReturnValue(folder);
    onTestFinished(() => cwd.mockRestore());
    const settings = readSettings({ DATA_DIR });
    expect(settings.DATA_DIR).toBe(literal);
    expect(warningsAbout(settings)).toEqual([expect.stringContaining("DATA_DIR is taken literally")]);
  },
);
