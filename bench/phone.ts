import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "@playwright/test";
import type { HttpPlayer } from "@/harness/http-player";
import { findChromium } from "@/harness/programs/chromium.mjs";
import { quantile, report } from "./measure";
import { folder, inData, nextBuild, signIn, startServer, typicalGame } from "./stage";

/** Chromium's "Slow 4G" network, with a processor slowed four times. */
const SLOW_PHONE = { offline: false, latency: 562.5, downloadThroughput: 180_000, uploadThroughput: 84_375 };

async function coldPage(
  browser: Browser,
  { url, cookie }: HttpPlayer,
  javaScriptEnabled: boolean,
): Promise<Page> {
  const context = await browser.newContext({ javaScriptEnabled, viewport: { width: 360, height: 640 } });
  const [name = "", value = ""] = cookie.split("=");
  await context.addCookies([{ name, value, url }]);
  return context.newPage();
}

/** Each file that a page fetches, with its compressed size. */
async function fetched(page: Page, url: string): Promise<{ url: string; size: number; body: Buffer }[]> {
  const files: Promise<{ url: string; size: number; body: Buffer }>[] = [];
  page.on("response", (response) => {
    if (response.status() === 200)
      files.push(
        response.body().then((body) => ({ url: response.url(), body, size: gzipSync(body).length })),
      );
  });
  await page.goto(url);
  // Playwright never sees a shared worker's script end, so the network never counts as idle.
  for (let seen = -1; seen < files.length;) {
    seen = files.length;
    await page.waitForTimeout(1000);
  }
  return Promise.all(files).finally(() => page.close());
}

function kilobytes(files: readonly { size: number }[]): number {
  return files.reduce((total, { size }) => total + size, 0) / 1000;
}

async function timeToRoll(
  page: Page,
  url: string,
  isScripted: boolean,
): Promise<{ usable: number; enhanced: number }> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_PHONE);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const began = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  // The button is a plain form's, so it works as soon as it is drawn.
  await page.getByRole("button", { name: /^Roll/ }).click({ trial: true });
  const usable = performance.now() - began;
  if (isScripted) await page.locator("next-route-announcer").waitFor({ state: "attached" });
  const enhanced = performance.now() - began;
  await page.close();
  return { usable, enhanced };
}

export async function phone(): Promise<void> {
  nextBuild("bench/floor");
  const DATA_DIR = folder();
  const game = await inData(DATA_DIR, typicalGame);
  const [floor, server] = [
    await startServer({}, [process.execPath, "bench/floor/serve.mjs"]),
    await startServer({ DATA_DIR }),
  ];
  const ann = await signIn(server, "Ann");
  const browser = await chromium.launch({ executablePath: await findChromium() });
  try {
    const plain = await fetched(await coldPage(browser, ann, false), server.url + game);
    report("Game page without JavaScript, compressed", kilobytes(plain), 20, " KB");
    report(
      `Its requests (${plain.map(({ url }) => extname(url) || "page").join(", ")})`,
      plain.length,
      3,
      "",
    );

    const scriptsOf = async (url: string): Promise<number> =>
      kilobytes(
        (await fetched(await coldPage(browser, ann, true), url)).filter(
          ({ url, body }) => url.endsWith(".js") && !body.includes("htmx:before:response"),
        ),
      );
    report(
      "Our JavaScript on the game page, beyond the empty page's and htmx",
      (await scriptsOf(server.url + game)) - (await scriptsOf(floor.url)),
      20,
      " KB",
    );

    for (const isScripted of [false, true]) {
      const runs = [];
      for (let run = 0; run < 5; run++)
        runs.push(await timeToRoll(await coldPage(browser, ann, isScripted), server.url + game, isScripted));
      const median = (times: number[]): string => `${(quantile(times, 0.5) / 1000).toFixed(1)} s`;
      console.log(
        `Slow phone, JavaScript ${isScripted ? "on" : "off"}: Roll is usable after ${median(runs.map(({ usable }) => usable))}${isScripted ? `, and needs no page load after ${median(runs.map(({ enhanced }) => enhanced))}` : ""}.`,
      );
    }
  } finally {
    await browser.close();
  }
}
