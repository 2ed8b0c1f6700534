// Installs the package outside the checkout, from its tarball and from git, and plays a game with each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HttpPlayer, playOut } from "../http-player";
import { removeFolder, scratchFolder, ServerProcess } from "../server-process";

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

const SOURCES: Readonly<Record<string, (scratch: string) => string>> = {
  tarball: (scratch) => {
    const file = join(
      scratch,
      run(".", "npm", "pack", "--silent", "--pack-destination", scratch).split("\n").at(-1) ?? "",
    );
    console.log(`The tarball takes ${(statSync(file).size / 1e6).toFixed(1)} MB.`);
    return file;
  },
  // What is committed, not what lies in the working tree.
  git: () => `git+${pathToFileURL(process.cwd()).href}`,
};

async function check(scratch: string, source: string): Promise<void> {
  const [prefix, home] = [join(scratch, "install"), join(scratch, "home")];
  for (const folder of [prefix, home]) mkdirSync(folder);
  writeFileSync(
    join(prefix, "package.json"),
    JSON.stringify({ private: true, allowScripts: { "better-sqlite3": true } }),
  );
  run(prefix, "npm", "install", "--no-audit", "--no-fund", source);
  const command = join(prefix, "node_modules/.bin/mini-dice");
  assert.match(run(home, command, "--version"), /^\d+\.\d+\.\d+$/);

  const server = await new ServerProcess({}, [command], home).start();
  try {
    const player = await new HttpPlayer(server.url).signUp("Ann");
    const game = await player.createGame({ rules: "yatzy", bots: "1", level: "perfect" });
    const files = [...(await player.page(game)).matchAll(/(?:href|src)="(\/[^"]+\.\w+)"/g)];
    assert.ok(files.length > 3);
    for (const [, file = ""] of files) await player.page(file);
    await playOut(game, [player]);
    for (const page of [`${game}/review`, "/players/Ann", "/leaderboard", "/settings"])
      await player.page(page);

    writeFileSync(join(home, "record.json"), await player.page(`${game}/record.json`));
    console.log(run(home, command, "verify", "record.json"));
    assert.ok(existsSync(join(home, "data/mini-dice.db")), "The data is not in the working folder");
  } finally {
    await server.stop();
  }
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(SOURCES)) {
  const source = SOURCES[name];
  assert.ok(source, `Name tarball or git, not ${name}`);
  console.log(`Installing from ${name} on Node ${process.version}. This takes a few minutes.`);
  const scratch = scratchFolder();
  try {
    await check(scratch, source(scratch));
  } finally {
    removeFolder(scratch);
  }
}
