import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, buildServer } from "./build.mjs";
import { rebuildDriverIfStale } from "./install.mjs";
import { ROOT } from "./steps.mjs";

await (process.argv.includes("--dev") ? buildServer() : build());
await rebuildDriverIfStale();
// In this process, so that signals reach the server itself.
await import(pathToFileURL(join(ROOT, "dist/mini-dice.js")).href);
