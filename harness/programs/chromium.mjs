import { existsSync } from "node:fs";
import { onPath, run } from "../../scripts/steps.mjs";

/** Debian's Chromium without a window. It runs the tests in about half the time of the whole browser. */
const SHELL = "chromium-headless-shell";

/**
 * The path of a Chromium, which is installed first if there is none.
 * @returns {Promise<string>}
 */
export async function findChromium() {
  const given = process.env.CHROMIUM_PATH;
  if (given && !existsSync(given)) {
    console.error(`CHROMIUM_PATH is ${given}, but there is no such file.`);
    process.exit(1);
  }
  const found = given || onPath(SHELL, "chromium", "chromium-browser", "google-chrome");
  if (found) return found;

  console.log("Installing Chromium for the browser tests.");
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", SHELL, "fonts-liberation"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
    return `/usr/bin/${SHELL}`;
  }
  run("npx", ["playwright", "install", "chromium"]);
  return (await import("@playwright/test")).chromium.executablePath();
}
