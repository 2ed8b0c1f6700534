// Builds the app, then runs one of the project's TypeScript programs in this process.
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, bundle } from "./build.mjs";
import { ROOT } from "./steps.mjs";

const [entry = ""] = process.argv.splice(2, 1);
const output = join(ROOT, "dist", `${basename(entry, ".ts")}.js`);
await build();
await bundle(entry, output);
await import(pathToFileURL(output).href);
