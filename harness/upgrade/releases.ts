import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, ServerProcess } from "../server-process";

/** The commits that have been released, oldest first. */
export const RELEASES = ["09ff3e9", "8ae0422"];

const DRIVER = "node_modules/better-sqlite3";

function driverVersion(project: string): string {
  return (JSON.parse(readFileSync(join(project, DRIVER, "package.json"), "utf8")) as { version: string })
    .version;
}

/** Builds a release from git in this folder, by its own lock file and scripts. A second time costs nothing. */
export function buildRelease(commit: string, folder: string): void {
  const run = (program: string, ...args: string[]): void =>
    void execFileSync(program, args, { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });

  if (!existsSync(join(folder, DRIVER, "build"))) {
    mkdirSync(folder, { recursive: true });
    execFileSync("git", ["archive", "--output", join(folder, "source.tar"), commit]);
    run("tar", "-xf", "source.tar");
    run("npm", "ci", "--include=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund");
    // Compiling the driver takes minutes.
    if (driverVersion(folder) === driverVersion("."))
      cpSync(join(DRIVER, "build"), join(folder, DRIVER, "build"), { recursive: true });
    else run("npm", "rebuild", "better-sqlite3");
  }
  run(process.execPath, "scripts/build.mjs");
}

export function releasedServer(folder: string, settings: Environment): ServerProcess {
  return new ServerProcess(settings, [process.execPath, join(folder, "dist/mini-dice.js")], folder);
}
