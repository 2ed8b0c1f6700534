import assert from "node:assert/strict";
import {
  type Browser,
  type BrowserContext,
  expect as expectBy,
  type Locator,
  type Page,
} from "@playwright/test";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { HttpPlayer, PASSWORD } from "../http-player";
import { ServerProcess } from "../server-process";

// Everything here is done by what both releases call it, since a tab may show either.

const expect = expectBy.configure({ timeout: 20_000 });
const heading = (tab: Page): Locator => tab.getByRole("heading", { level: 1 });
const button = (tab: Page, name: string | RegExp): Locator => tab.getByRole("button", { name, exact: true });
// Also while it is in a closed drawer.
const log = (tab: Page): Locator => tab.locator("[role=log]");
const holds = (tab: Page): Locator => tab.locator("[name=hold]");
const offers = (tab: Page): Locator => tab.locator("button[name=category]");

/** Plays on the released server, puts this build in its place, and goes on from every tab that was open. */
export async function checkOpenTabs(
  browser: Browser,
  released: ServerProcess,
  hasScript: boolean,
): Promise<void> {
  const current = new ServerProcess(released.settings);
  const faults: string[] = [];

  /** Next adds its route announcer once React has taken over the page. */
  async function settled(tab: Page): Promise<void> {
    if (hasScript) await tab.locator("next-route-announcer").waitFor({ state: "attached" });
  }

  async function open(person: BrowserContext, path: string): Promise<Page> {
    const tab = await person.newPage();
    tab.on("pageerror", (error) => faults.push(`${tab.url()}: ${error.message}`));
    tab.on(
      "response",
      (answer) => answer.status() >= 500 && faults.push(`${answer.url()}: ${answer.status()}`),
    );
    await tab.goto(path);
    await settled(tab);
    return tab;
  }

  async function signUp(name: string): Promise<BrowserContext> {
    const person = await browser.newContext({
      baseURL: released.url,
      javaScriptEnabled: hasScript,
      reducedMotion: "reduce",
    });
    const tab = await open(person, "/sign-up");
    await tab.getByLabel("Username").fill(name);
    await tab.getByLabel("Password").fill(PASSWORD);
    await button(tab, "Create account").click();
    await expect(heading(tab)).toHaveText("My games");
    await tab.close();
    return person;
  }

  async function create(person: BrowserContext, choices: Readonly<Record<string, string>>): Promise<Page> {
    const tab = await open(person, "/games/new");
    for (const [name, value] of Object.entries({ starter: "me", bots: "0", ...choices }))
      await tab.locator(`[name=${name}]`).selectOption(value, { force: true });
    await button(tab, "Create game").click();
    await tab.waitForURL(/games\/\w{20}/);
    return tab;
  }

  /** With JavaScript, news has to come by itself. */
  async function sees(tab: Page, place: Locator, news: string | RegExp): Promise<void> {
    if (!hasScript) await tab.goto(pathOf(tab));
    await expect(place).toContainText(news);
  }

  async function roll(tab: Page, left: string): Promise<void> {
    await settled(tab);
    await button(tab, /^Roll/).click();
    await expect(heading(tab)).toContainText(`${left} left`);
  }

  async function score(tab: Page): Promise<void> {
    await settled(tab);
    const labels = await offers(tab).evaluateAll((all) => all.map((one) => one.ariaLabel ?? ""));
    const paying = labels.findIndex((label) => !label.includes(", 0 points"));
    await offers(tab).nth(Math.max(paying, 0)).click();
    if (paying < 0) await button(tab, "Yes, score 0").click();
    await expect(offers(tab)).toHaveCount(0);
  }

  async function rounds(count: number, ...tabs: Page[]): Promise<void> {
    for (let round = 0; round < count; round++)
      for (const tab of tabs) {
        await sees(tab, heading(tab), "Your turn: Not rolled yet");
        await roll(tab, "2 rolls");
        await score(tab);
      }
  }

  async function join(tab: Page): Promise<void> {
    await button(tab, "Join game").click();
    await expect(button(tab, "Join game")).toBeHidden();
  }

  async function say(tab: Page, text: string): Promise<void> {
    await button(tab, "Send").click();
    await expect(log(tab)).toContainText(text);
  }

  try {
    await released.start();
    const [ann, bob] = [await signUp("Ann"), await signUp("Bob")];
    const moving = await create(ann, { players: "2" });
    const duel = pathOf(moving);
    const waiting = await open(bob, duel);
    await join(waiting);
    await rounds(2, moving, waiting);
    await sees(moving, heading(moving), "Your turn");
    await roll(moving, "2 rolls");
    await holds(moving).first().check();

    const listening = await create(ann, { players: "2" });
    const talking = await open(bob, pathOf(listening));
    await join(talking);
    await talking.locator("input[name=text]").fill("Said before");
    await say(talking, "Said before");
    await sees(listening, log(listening), "Said before");

    const scoring = await create(ann, { players: "2", bots: "1" });
    await roll(scoring, "2 rolls");
    const hosting = await create(ann, { players: "2" });
    const joining = await open(bob, pathOf(hosting));
    const [home, idleHome] = [await open(bob, "/"), await open(bob, "/")];
    await talking.locator("input[name=text]").fill("Typed before, sent after");
    const reader = new HttpPlayer(released.url);
    const before = await reader.record(duel);

    await released.stop();
    current.url = released.url;
    await current.start();
    assert.deepEqual(await reader.record(duel), before);

    await roll(moving, "1 roll");
    const rolled = (await reader.record(duel)).moves.at(-1);
    assert.deepEqual(rolled?.type === "roll" && rolled.held, [0]);
    await say(talking, "Typed before, sent after");
    await sees(listening, log(listening), /Said before.*Typed before, sent after/s);
    await score(scoring);
    await button(home, "Play a bot").click();
    await expect(heading(home)).toContainText("Your turn");
    await sees(idleHome, idleHome.getByRole("main"), "Steady Bot");
    await join(joining);
    await sees(hosting, heading(hosting), "Your turn");
    for (const tab of [talking, listening, home, idleHome, joining, hosting]) await tab.close();

    await score(moving);
    await rounds(1, waiting);
    await rounds(10, moving, waiting);
    await rounds(12, scoring);

    for (const tab of [moving, scoring])
      assert.equal(verifyRecord(await reader.record(pathOf(tab))).problem, undefined);
    assert.deepEqual((await reader.record(duel)).moves.slice(0, before.moves.length), before.moves);
    assert.deepEqual(faults, []);
  } finally {
    for (const person of browser.contexts()) await person.close();
    await Promise.all([released.stop(), current.stop()]);
  }
}

function pathOf(tab: Page): string {
  return new URL(tab.url()).pathname;
}
