import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./steps.mjs";

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  const file = join(ROOT, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")).packages : {};
}

/** Installs the dependencies unless npm's own record shows that the locked versions are there. */
export function install() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const isComplete = Object.entries(packagesIn("package-lock.json")).every(
    ([path, { version, optional }]) =>
      path === "" || optional || (installed[path]?.version === version && existsSync(join(ROOT, path))),
  );
  if (isComplete) return;
  console.log("Installing dependencies. This takes a minute or two, once.");
  run("npm", ["ci", "--include=dev", "--no-audit", "--no-fund"]);
}
