import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runWithProgress } from "./steps.mjs";

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  const file = join(ROOT, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

/** @returns {string} */
function stage() {
  const driver = join(ROOT, "node_modules/better-sqlite3/build");
  if (!existsSync(driver)) return "fetching packages";
  return existsSync(join(driver, "Release/better_sqlite3.node"))
    ? "finishing"
    : "compiling the SQLite driver, which can take a few minutes";
}

/** Installs the dependencies unless npm's own record shows that the locked versions are there. */
export async function install() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isComplete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || optional || (installed[path]?.version === version && existsSync(join(ROOT, path))),
  );
  if (isComplete) return;
  console.log("Installing dependencies. This takes a minute or two, once.");
  await runWithProgress("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], stage);
}

/** The SQLite driver is compiled for one major version of Node. */
export async function rebuildDriverIfStale() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  if (spawnSync(process.execPath, ["--eval", probe], { cwd: ROOT }).status === 0) return;
  console.log(`Building the SQLite driver for Node ${process.version}.`);
  await runWithProgress("npm", ["rebuild", "better-sqlite3"], stage);
}
