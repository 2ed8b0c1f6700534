// Scripts here run before anything is installed, so they are plain JavaScript and import only Node.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

const PROGRESS_EVERY_MS = 10_000;

/**
 * @param {string} program
 * @param {Record<string, string>} environment
 * @returns {import("node:child_process").SpawnOptions}
 */
function optionsFor(program, environment) {
  return {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1", ...environment },
    // npm and npx are batch files on Windows.
    shell: process.platform === "win32" && program !== process.execPath,
  };
}

/**
 * @param {string[]} command
 * @param {number | null} status
 * @param {Error} [error]
 */
function endIfFailed(command, status, error) {
  if (status === 0) return;
  console.error(`Failed: ${command.join(" ")}${error ? ` (${error.message})` : ""}`);
  process.exit(status ?? 1);
}

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {Record<string, string>} [environment]
 */
export function run(program, args, environment = {}) {
  const { status, error } = spawnSync(program, args, optionsFor(program, environment));
  endIfFailed([program, ...args], status, error);
}

/**
 * The same, while this process goes on.
 * @param {string} program
 * @param {string[]} args
 */
export async function runMeanwhile(program, args) {
  const [status, error] = await once(spawn(program, args, optionsFor(program, {})), "close").then(
    ([code]) => [code],
    (failure) => [null, failure],
  );
  endIfFailed([program, ...args], status, error);
}

/**
 * The same for a program that can be silent for minutes: meanwhile it says what is going on.
 * @param {string} program
 * @param {string[]} args
 * @param {() => string} doing
 */
export async function runWithProgress(program, args, doing) {
  let waited = 0;
  const timer = setInterval(
    () => console.log(`${(waited += PROGRESS_EVERY_MS) / 1000} s: ${doing()}`),
    PROGRESS_EVERY_MS,
  );
  await runMeanwhile(program, args);
  clearInterval(timer);
}

/**
 * A hash of the names and contents of these files and folders, tests left out.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprint(paths) {
  const hash = createHash("sha256");
  /** @param {string} path */
  const add = (path) => {
    const full = join(ROOT, path);
    if (!existsSync(full) || path.endsWith(".test.ts")) return;
    if (statSync(full).isDirectory()) for (const name of readdirSync(full).sort()) add(join(path, name));
    else hash.update(`${path}\0`).update(readFileSync(full));
  };
  paths.forEach(add);
  return hash.digest("hex");
}

/**
 * Does a step unless `stamp` shows that it was done for these inputs. The stamp lies among the step's
 * outputs, so deleting them repeats the step.
 * @param {string} stamp
 * @param {string} inputs
 * @param {() => void | Promise<void>} step
 */
export async function unlessDone(stamp, inputs, step) {
  const file = join(ROOT, stamp);
  if (existsSync(file) && readFileSync(file, "utf8") === inputs) return;
  await step();
  writeFileSync(file, inputs);
}

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((file) => existsSync(file));
}
