// Upgrades from a release to this build, on both databases. docs/hosting.md says what is checked.
import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { Argument, InvalidArgumentError, Option, program } from "commander";
import { type Environment, removeFolder, scratchFolder, type ServerProcess } from "../server-process";
import { scratchPostgres } from "../services/postgres";
import { checkLongHistory } from "../upgrade/long-history";
import { checkOpenTabs } from "../upgrade/open-tabs";
import { buildRelease, releasedServer, RELEASES } from "../upgrade/releases";
import { findChromium } from "./chromium.mjs";
import { startPostgres } from "./postgres.mjs";

const ENGINES = ["sqlite", "postgres"];
const PARTS = ["tabs", "history"];

function tensOfThousands(text: string): number {
  if (!/^[1-9]\d*0000$/.test(text)) throw new InvalidArgumentError("Give a multiple of 10000.");
  return Number(text);
}

const { from, games, keep } = program
  .name("npm run check-upgrade --")
  .addArgument(new Argument("[only...]", "parts and databases").choices([...PARTS, ...ENGINES]))
  .addOption(new Option("--from <commit>", "the release").choices(RELEASES).default(RELEASES.at(-1)))
  .option("--games <number>", "the length of the history", tensOfThousands, 100_000)
  .option("--keep <folder>", "build the release there, for the next run to use again")
  .parse()
  .opts<{ from: string; games: number; keep?: string }>();

function asked(all: readonly string[]): readonly string[] {
  const named = all.filter((name) => program.args.includes(name));
  return named.length > 0 ? named : all;
}

const scratch = scratchFolder();
process.on("exit", () => removeFolder(scratch));
const release = resolve(keep ?? scratch, from);
console.log(`Building the release ${from}. This takes a minute or two.`);
buildRelease(from, release);

for (const engine of asked(ENGINES)) {
  const postgres = engine === "postgres" ? await startPostgres("on") : undefined;
  assert.ok(postgres ?? engine === "sqlite", "This needs PostgreSQL's server programs");

  const onNewData = async (check: (released: ServerProcess) => Promise<void>): Promise<void> => {
    const settings: Environment = {
      DATA_DIR: mkdtempSync(join(scratch, "data-")),
      ...(postgres && {
        DATABASE_URL: (await scratchPostgres(postgres)).url,
        AUTH_SECRET: "the secret of both releases",
      }),
    };
    const released = releasedServer(release, settings);
    await check(released).finally(() => released.stop());
  };

  if (asked(PARTS).includes("tabs"))
    for (const hasScript of [false, true]) {
      console.log(`\nOpen tabs on ${engine}, JavaScript ${hasScript ? "on" : "off"}.`);
      const browser = await chromium.launch({ executablePath: await findChromium() });
      await onNewData((released) => checkOpenTabs(browser, released, hasScript)).finally(() =>
        browser.close(),
      );
      console.log("Every tab went on, and the games were finished and verify.");
    }
  if (asked(PARTS).includes("history")) {
    console.log(`\nA long history on ${engine}. Playing a few games on the release.`);
    await onNewData((released) => checkLongHistory(released, games));
  }
}
