import { build } from "./build.mjs";
import { findChromium } from "./chromium.mjs";
import { run } from "./steps.mjs";

await build();
run("npx", ["vitest", "run"]);
run("npx", ["playwright", "test"], { CHROMIUM_PATH: await findChromium() });
