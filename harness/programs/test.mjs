import { build } from "../../scripts/build.mjs";
import { findChromium } from "./chromium.mjs";
import { startPostgres } from "./postgres.mjs";
import { run } from "../../scripts/steps.mjs";

await build();
const TEST_POSTGRES_URL = process.env.TEST_POSTGRES_URL || (await startPostgres()) || "";
run("npx", ["vitest", "run"], { TEST_POSTGRES_URL });
run("npx", ["playwright", "test"], { TEST_POSTGRES_URL, CHROMIUM_PATH: await findChromium() });

if (!TEST_POSTGRES_URL) {
  console.log(
    "The PostgreSQL tests did NOT run, because there is no PostgreSQL here. Install it, or set TEST_POSTGRES_URL.",
  );
  if (process.env.CI) process.exit(1);
}
