// Installs the package outside the checkout, from its tarball and from git, by the very commands of
// docs/hosting.md and with whichever npm is on PATH, and plays a game with each.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { HttpPlayer, playOut } from "../http-player";
import { removeFolder, scratchFolder, ServerProcess } from "../server-process";

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

/** Runs the block of docs/hosting.md that holds `marker`, with a global folder of its own. */
function followManual(marker: string, folder: string, url = ""): void {
  const script = [...readFileSync("docs/hosting.md", "utf8").matchAll(/```sh\n(.*?)```/gs)].find(([block]) =>
    block.includes(marker),
  )?.[1];
  assert.ok(script, `docs/hosting.md has no commands with ${marker}`);
  execFileSync("sh", ["-exc", script.replace("git+URL", `git+${url}`)], {
    cwd: folder,
    env: { ...process.env, npm_config_prefix: join(folder, "global") },
    stdio: ["ignore", "inherit", "inherit"],
  });
}

/** Each installs into the folder, and gives the command. */
const SOURCES: Readonly<Record<string, (folder: string) => string>> = {
  tarball: (folder) => {
    const name = run(".", "npm", "pack", "--silent", "--pack-destination", folder).split("\n").at(-1) ?? "";
    console.log(`The tarball takes ${(statSync(join(folder, name)).size / 1e6).toFixed(1)} MB.`);
    followManual("npm install --global", folder);
    return join(folder, "global/bin/mini-dice");
  },
  // What is committed, not what lies in the working tree.
  git: (folder) => {
    followManual("git+URL", folder, pathToFileURL(process.cwd()).href);
    return join(folder, "node_modules/.bin/mini-dice");
  },
};

async function check(scratch: string, install: (folder: string) => string): Promise<void> {
  const [prefix, home] = [join(scratch, "install"), join(scratch, "home")];
  for (const folder of [prefix, home]) mkdirSync(folder);
  const command = install(prefix);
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
    assert.match(await player.page(`${game}/preview.png`), /^.PNG/);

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
  console.log(
    `Installing from ${name} on Node ${process.version} with npm ${run(".", "npm", "--version")}. This takes a few minutes.`,
  );
  const scratch = scratchFolder();
  try {
    await check(scratch, source);
  } finally {
    removeFolder(scratch);
  }
}
