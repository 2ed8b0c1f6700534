import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onPath, ROOT, runWithProgress } from "./steps.mjs";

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

/** The driver comes prebuilt from Node 22 on. Windows keeps its compiler off PATH, so there is no telling there. */
export function warnOfMissingCompiler(node = process.versions.node) {
  if (parseInt(node) >= 22 || process.platform === "win32") return;
  const tools = {
    Python: ["python3", "python"],
    make: ["make"],
    "a C++ compiler": ["c++", "g++", "clang++"],
  };
  const missing = Object.entries(tools).flatMap(([tool, names]) => (onPath(...names) ? [] : tool));
  if (missing.length > 0)
    console.error(
      `On Node ${node} the SQLite driver must be compiled, and this machine lacks ${new Intl.ListFormat("en").format(missing)}. Use Node 22 or 24, or install what is missing (on Debian: apt install build-essential python3).`,
    );
}

/** Installs the dependencies unless npm's own record shows that the locked versions are there. */
export async function install() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isComplete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || optional || (installed[path]?.version === version && existsSync(join(ROOT, path))),
  );
  if (isComplete) return;
  warnOfMissingCompiler();
  console.log("Installing dependencies. This takes a minute or two, once.");
  await runWithProgress("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"], stage);
}

/** The SQLite driver is compiled for one major version of Node. */
export async function rebuildDriverIfStale() {
  const probe = "new (require('better-sqlite3'))(':memory:')";
  if (spawnSync(process.execPath, ["--eval", probe], { cwd: ROOT }).status === 0) return;
  warnOfMissingCompiler();
  console.log(`Building the SQLite driver for Node ${process.version}.`);
  await runWithProgress("npm", ["rebuild", "better-sqlite3"], stage);
}
