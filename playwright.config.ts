import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  // One more than two cores, since tests also wait for timers.
  workers: 3,
  forbidOnly: true,
  timeout: 240_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
  // A test under both/ runs twice.
  projects: [
    // Drawing the dice's tumble costs an eighth of this project's time, and the next one covers it.
    {
      name: "js-off",
      testMatch: "both/*",
      use: { javaScriptEnabled: false, contextOptions: { reducedMotion: "reduce" } },
    },
    { name: "js-on", testMatch: ["both/*", "js-on/*"] },
    { name: "http", testMatch: "http/*" },
  ],
});
