// Leaves behind what this build stores and shows, for e2e/http/released.spec.ts to hold every later one to.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { program } from "commander";
import { readSettings } from "@/lib/base/settings";
import { openInstallation } from "@/server/installation";
import { actionsOfBuild } from "../bare-action";
import { hiddenFields, HttpPlayer, PASSWORD } from "../http-player";
import { COMMAND, isolated, removeFolder, scratchFolder, ServerProcess } from "../server-process";
import { storeEveryKind } from "../upgrade/every-kind";
import { withPlainSql } from "../upgrade/plain-sql";

const [release = ""] = program.name("npm run fixture --").argument("<number>", "of the release").parse().args;
if (!/^[1-9]\d*$/.test(release)) program.error(`Give the release's number, such as 2, and not ${release}.`);
const [backup, notes] = [`test/fixtures/release-${release}.tar.gz`, `test/fixtures/release-${release}.json`];
for (const file of [backup, notes])
  if (existsSync(file)) program.error(`${file} exists already. A released fixture is never made again.`);

const settings = { DATA_DIR: scratchFolder() };
process.on("exit", () => removeFolder(settings.DATA_DIR));
const { context, close } = await openInstallation(readSettings(settings));
const { games, pages } = await storeEveryKind(context).finally(close);

const server = await new ServerProcess(settings).start();
const ann = new HttpPlayer(server.url);
const records: Record<string, unknown> = {};
let openTab;
try {
  await ann.submit("/sign-in", "Sign in", { username: "Ann", password: PASSWORD });
  for (const [name, id] of Object.entries(games)) records[name] = await ann.record(`/games/${id}`);
  openTab = hiddenFields(await ann.page(`/games/${String(games["mid-turn"])}`), 'name="moveCount"');
} finally {
  await server.stop();
}
await withPlainSql(settings, async (sql) => {
  for (const table of Object.keys(await sql.layout()))
    assert.ok(await sql.hasRows(table), `storeEveryKind stores nothing in ${table}`);
});

execFileSync(process.execPath, [COMMAND, "backup", backup], { env: isolated(settings), stdio: "inherit" });
const lines = (object: object): string =>
  `{\n${Object.entries(object)
    .map(([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(",\n")}\n}`;
const head = { madeAt: Date.now(), cookie: ann.cookie, openTab, pages };
writeFileSync(
  notes,
  `${lines(head).slice(0, -2)},\n"actions": ${lines(actionsOfBuild())},\n"records": ${lines(records)}\n}\n`,
);
console.log(`Wrote ${notes}.`);
