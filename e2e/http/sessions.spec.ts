import { join } from "node:path";
import { decode, encode } from "@auth/core/jwt";
import Sqlite from "better-sqlite3";
import { expect, test } from "@/harness/browser/fixtures";
import { CookieBrowser } from "@/harness/cookie-browser";
import { PASSWORD } from "@/harness/http-player";
import { DAY } from "@/lib/base/time";

async function signUp(url: string, username: string, browser = new CookieBrowser()) {
  await browser.submit(await browser.open(`${url}/sign-up`), "Create account", {
    username,
    password: PASSWORD,
  });
  return browser;
}

const signOut = async (browser: CookieBrowser, url: string) =>
  browser.submit(await browser.open(url), "Sign out");

test("a page that is opened on day 363 gives the cookie and the session another year, once", async ({
  startServer,
}) => {
  const { url, settings } = await startServer();
  const ann = await signUp(url, "Ann");
  const database = new Sqlite(join(settings.DATA_DIR, "mini-dice.db"));
  database.prepare("update sessions set expires_at = ?").run(Date.now() + 2 * DAY);
  expect((await ann.ask(url)).headers.getSetCookie()).toEqual([
    expect.stringMatching(/mini-dice\.session=.+; Max-Age=31536000; Path=\/; HttpOnly; SameSite=Lax$/),
  ]);
  await expect
    .poll(() => database.prepare("select expires_at from sessions").pluck().get())
    .toBeGreaterThan(Date.now() + 364 * DAY);
  database.close();
  expect((await ann.ask(url)).headers.getSetCookie()).toEqual([]);
  expect(await ann.nameAt(url)).toBe("Ann");
});

test("two installations on one host keep a session each, also from a released cookie", async ({
  server: other,
  startServer,
}) => {
  const secret = "the secret of this installation";
  const { url } = await startServer({ AUTH_SECRET: secret });
  const browser = await signUp(other.url, "Neighbour", await signUp(url, "Ann"));
  expect([await browser.nameAt(url), await browser.nameAt(other.url)]).toEqual(["Ann", "Neighbour"]);

  const own = `${new URL(url).port}.mini-dice.session`;
  const token = await decode({ token: browser.jar().get(own), secret, salt: own });
  browser.jar().delete(own);
  browser.jar().set("mini-dice.session", await encode({ token: token!, secret, salt: "mini-dice.session" }));
  await signOut(browser, other.url);
  expect([await browser.nameAt(url), await browser.nameAt(other.url)]).toEqual(["Ann", undefined]);
  expect(browser.jar().has(own)).toBe(true);
  await signOut(browser, url);
  expect(await browser.nameAt(url)).toBeUndefined();
});

test("the cookie of an ended session does not hide one that was set at another port", async ({
  server: { url },
}) => {
  const browser = await signUp(url, "AtTwoPorts");
  const ended = new Map(browser.jar());
  await signOut(browser, url);
  const proxied = { origin: "http://127.0.0.1:8080", "x-forwarded-host": "127.0.0.1:8080" };
  await browser.submit(
    await browser.open(`${url}/sign-in`),
    "Sign in",
    { username: "AtTwoPorts", password: PASSWORD },
    proxied,
  );
  for (const [name, value] of ended) browser.jar().set(name, value);
  expect(await browser.nameAt(url)).toBe("AtTwoPorts");
});

test("a home-screen app outlives a sign-up and a sign-out in the browser that it copied its cookies from", async ({
  server: { url },
}) => {
  const [safari, app] = [new CookieBrowser(), new CookieBrowser()];
  await safari.submit(await safari.open(url), "Play now");
  app.jars.set("127.0.0.1", new Map(safari.jar()));
  const { start_url } = await (await fetch(`${url}/manifest.webmanifest`)).json();
  expect((await app.open(url + start_url)).url.pathname).toBe("/");

  await signOut(await signUp(url, "OnTheHomeScreen", safari), url);
  expect([await safari.nameAt(url), await app.nameAt(url)]).toEqual([undefined, "OnTheHomeScreen"]);
  expect((await app.ask(url + start_url)).headers.getSetCookie()).toEqual([]);
});
