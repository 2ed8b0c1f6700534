import { existsSync, mkdirSync, readdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { install } from "./install.mjs";
import { fingerprint, ROOT, run, runMeanwhile, unlessDone } from "./steps.mjs";

const SOURCES = [
  "app",
  "assets",
  "bin",
  "db",
  "lib",
  "messages",
  "public",
  "server",
  "next.config.mjs",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "scripts",
];

// Action ids are derived from this key, and tabs left open across an upgrade need them to stay the same.
// It is public and guards nothing, so no action may close over a value.
const ACTION_KEY = Buffer.alloc(32, "mini-dice").toString("base64");

/** @param {import("esbuild").BuildOptions} options */
async function bundleForNode(options) {
  const esbuild = await import("esbuild");
  await esbuild.build({
    absWorkingDir: ROOT,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    ...options,
  });
}

/**
 * Bundles a program of ours for Node, leaving its dependencies to be imported.
 * @param {string} entry
 * @param {string} output
 */
export function bundle(entry, output) {
  return bundleForNode({ entryPoints: [entry], outfile: output });
}

/** Pure JavaScript in hundreds of small files, which take Node half a second to find and load at each start. */
const INLINED = ["@auth/core", "drizzle-orm", "openskill"];

/** The command holds those dependencies, and imports the others. */
function bundleCommand() {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  return bundleForNode({
    entryPoints: ["bin/mini-dice.ts"],
    outfile: "dist/mini-dice.js",
    packages: "bundle",
    external: Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
  });
}

/** In pieces, or what a thread imports only on demand would be loaded at its start. */
export function bundleWorker() {
  return bundleForNode({
    entryPoints: ["server/worker.ts", "server/solver-worker.ts"],
    outdir: "dist/worker",
    splitting: true,
    chunkNames: "[name]",
  });
}

async function bundleAll() {
  await install();
  await unlessDone("dist/.stamp", fingerprint(SOURCES), async () => {
    await bundleCommand();
    await bundleWorker();
    await bundle("scripts/solve.ts", "dist/solve.js");
  });
}

function solveTables() {
  // The bundle holds the rule sets too, so it is all that the tables depend on.
  return unlessDone("dist/tables/.stamp", fingerprint(["dist/solve.js"]), () => {
    console.log("Working out perfect play. This takes half a minute, once.");
    return runMeanwhile(process.execPath, ["dist/solve.js", "dist/tables"]);
  });
}

/** All that the development server needs. */
export async function buildServer() {
  await bundleAll();
  await solveTables();
}

/**
 * Next reaches native packages through symbolic links, which npm leaves out of a package. This turns each
 * into a folder that re-exports the real one.
 * @param {string} folder
 */
function replaceLinks(folder) {
  for (const entry of existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) replaceLinks(path);
    if (!entry.isSymbolicLink()) continue;
    const { name } = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
    unlinkSync(path);
    mkdirSync(path);
    writeFileSync(join(path, "package.json"), JSON.stringify({ type: "commonjs", main: "index.js" }));
    writeFileSync(join(path, "index.js"), `module.exports = require(${JSON.stringify(name)});\n`);
  }
}

/**
 * Leaves a Brotli and a gzip copy beside each script and style sheet, for server/static-files.ts.
 * @param {string} folder
 */
function compressFiles(folder) {
  for (const name of readdirSync(folder).filter((file) => /\.(js|css)$/.test(file))) {
    const path = join(folder, name);
    const content = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(content));
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
  }
}

function buildApp() {
  return unlessDone(".next/.stamp", fingerprint(SOURCES), () => {
    console.log("Building the app. This takes under a minute, and again only after a change.");
    run(process.execPath, [join(ROOT, "node_modules/next/dist/bin/next"), "build"], {
      NODE_ENV: "production",
      NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: ACTION_KEY,
    });
    replaceLinks(join(ROOT, ".next/node_modules"));
    compressFiles(join(ROOT, ".next/static/chunks"));
  });
}

export async function build() {
  await bundleAll();
  // Next leaves a core idle for much of its time.
  await Promise.all([solveTables(), buildApp()]);
}

if (process.argv[1] === import.meta.filename) await build();
