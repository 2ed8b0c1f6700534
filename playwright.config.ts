import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  fullyParallel: true,
  workers: 2,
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
    { name: "js-off", testMatch: "both/*", use: { javaScriptEnabled: false } },
    { name: "js-on", testMatch: ["both/*", "js-on/*"] },
    { name: "http", testMatch: "http/*" },
  ],
});
