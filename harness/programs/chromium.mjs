import { existsSync } from "node:fs";
import { onPath, run } from "../../scripts/steps.mjs";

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
  const found = given || onPath("chromium", "chromium-browser", "google-chrome");
  if (found) return found;

  console.log("Installing Chromium for the browser tests.");
  if (process.getuid?.() === 0 && onPath("apt-get")) {
    run("apt-get", ["update", "-qq"]);
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation"], {
      DEBIAN_FRONTEND: "noninteractive",
    });
    return "/usr/bin/chromium";
  }
  run("npx", ["playwright", "install", "chromium"]);
  return (await import("@playwright/test")).chromium.executablePath();
}
