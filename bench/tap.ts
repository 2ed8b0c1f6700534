import { type Browser, chromium } from "@playwright/test";
import { HttpPlayer, playOut } from "@/harness/http-player";
import { findChromium } from "@/harness/programs/chromium.mjs";
import type { ServerProcess } from "@/harness/server-process";
import { buildRelease, releasedServer } from "@/harness/upgrade/releases";
import { quantile, report } from "./measure";
import { folder, startServer } from "./stage";

/** The last release in which every roll rendered the page. */
const RELEASE = "8ae0422";
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const ROUNDS = 12;

/** Runs in the page. The heading says the dice, so the frame after it has changed is the one that shows them. */
function timeNextTap(): Promise<number> {
  return new Promise((resolve) => {
    const heading = (): string | undefined => document.querySelector("h1")?.textContent;
    const before = heading();
    addEventListener(
      "click",
      ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          if (heading() === before) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      },
      { capture: true, once: true },
    );
  });
}

/** Seats four, one of them at a slow phone. Gives the function that plays a round, and gives the times of that player's rolls. */
async function table(browser: Browser, { url }: ServerProcess): Promise<() => Promise<number[]>> {
  const ann = await new HttpPlayer(url).signUp("Ann");
  const game = await ann.createGame({ players: "4", starter: "me" });
  const players = [ann];
  for (const name of ["Bob", "Zoë", "Åsa"]) players.push(await new HttpPlayer(url).signUp(name));
  for (const player of players.slice(1)) await player.submit(game, "Join game");

  const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  const [name = "", value = ""] = ann.cookie.split("=");
  await context.addCookies([{ name, value, url }]);
  const page = await context.newPage();
  await page.goto(url + game);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);

  return async () => {
    const times: number[] = [];
    await page.getByRole("button", { name: "Roll the dice" }).waitFor();
    // Only while it is measured, since throttling keeps a core busy.
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (let roll = 0; roll < 3; roll++) {
      await page.waitForTimeout(1200);
      const timed = page.evaluate(timeNextTap);
      await page.getByRole("button", { name: /^Roll/ }).click();
      times.push(await timed);
    }
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    for (const player of players) await playOut(game, [player]);
    return times;
  };
}

export async function tap(): Promise<void> {
  const built = folder();
  buildRelease(RELEASE, built);
  const released = await releasedServer(built, { DATA_DIR: folder() }).start();
  const browser = await chromium.launch({ executablePath: await findChromium() });
  try {
    const tables = [
      await table(browser, released),
      await table(browser, await startServer({ DATA_DIR: folder() })),
    ];
    const times: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, play] of tables.entries()) times[index]?.push(...(await play()));
    const [before = NaN, now = NaN] = times.map((all) => quantile(all, 0.5));
    console.log(
      `From a tap on Roll to painted dice: ${now.toFixed(0)} ms, and ${before.toFixed(0)} ms in ${RELEASE}.`,
    );
    report(`Against ${RELEASE}`, now / before, 0.65, "×");
  } finally {
    await browser.close();
    await released.stop();
  }
}
