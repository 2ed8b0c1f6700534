import { command } from "@/harness/browser/command";
import { expect, test as base } from "@/harness/browser/fixtures";
import { CookieBrowser, type Landing } from "@/harness/cookie-browser";
import { PASSWORD } from "@/harness/http-player";
import type { Environment } from "@/harness/server-process";
import { freePort, lacks, startNginx } from "@/harness/services/daemons";
import { type ProviderOptions, startIdentityProvider } from "@/harness/services/identity-provider";
import { withPlainSql } from "@/harness/upgrade/plain-sql";
import { DAY } from "@/lib/base/time";

const test = base.extend({
  site: async ({ startServer }, use) => {
    const closers: (() => void)[] = [];
    await use(async (options?: ProviderOptions, settings: Environment = {}) => {
      const provider = await startIdentityProvider(options);
      closers.push(provider.close);
      const server = await startServer({ ...provider.settings, ...settings });
      const url = settings.PUBLIC_URL ?? server.url;
      return { server, url, oidc: provider.register(url), begin: `${url}/sign-in/provider` };
    });
    for (const close of closers) close();
  },
});

const pathOf = ({ url }: Landing) => url.pathname + url.search;

/** Fills in the provider's pages. */
async function logIn(browser: CookieBrowser, page: Landing, login = "ann.smith"): Promise<Landing> {
  const prompt = /name="prompt" value="(\w+)"/.exec(page.html)?.[1];
  if (!prompt) return page;
  const next = await browser.open(page.url, {}, new URLSearchParams({ prompt, login, password: "any" }));
  return logIn(browser, next, login);
}

async function signUp(begin: string, browser = new CookieBrowser()) {
  const finish = await logIn(browser, await browser.open(begin));
  const landing = await browser.submit(finish, "Create account", { username: "Ann" });
  return { browser, finish, landing };
}

test("behind nginx, no answer has 3 KB of headers, however long the address and however many the tries", async ({
  site,
}) => {
  test.skip(lacks("nginx"), "There is no nginx here");
  const port = await freePort();
  const { server, url, begin } = await site({}, { PUBLIC_URL: `http://127.0.0.1:${port}` });
  const proxy = await startNginx(port, server.url);
  try {
    const game = `/games/${"a".repeat(20)}`;
    const { browser, landing } = await signUp(`${begin}?next=${game}`);
    expect(pathOf(landing)).toBe(game);

    for (const length of [280, 280, 280, 280, 280, 280, 1900])
      await browser.open(`${begin}?next=/rules?${"a".repeat(length)}`);
    expect([...browser.jar().keys()].filter((name) => name.includes("attempt"))).toHaveLength(4);
    const long = `a=${"%C3%A4".repeat(600)}`;
    for (const path of [`/RULES?${long}`, `/rules/?${long}`, `/sign-in?next=/rules?${long}`])
      expect(pathOf(await browser.open(url + path)), path.slice(0, 20)).toBe("/rules");
    await browser.open(`${url}/${"A".repeat(4000)}`);
    expect(browser.answers.filter(({ status }) => status >= 500)).toEqual([]);
    expect(browser.largestHeaders(url)).toBeLessThan(3000);
  } finally {
    await proxy.stop();
  }
});

test("Back, and a second tab, each end signed in where that tab was going", async ({ site }) => {
  const { url, begin } = await site();
  const browser = new CookieBrowser();
  const secondTab = (await browser.ask(`${begin}?next=/advisor`)).headers.get("location")!;
  const finish = await logIn(browser, await browser.open(`${begin}?next=/rules`));
  const callback = browser.answers.find((answer) => answer.url.includes("/callback/"))!.url;
  expect(pathOf(await browser.open(callback))).toBe("/sign-in/finish?next=%2Frules");
  await browser.submit(finish, "Create account", { username: "Ann" });

  expect(pathOf(await browser.open(finish.url))).toBe("/rules");
  expect(pathOf(await browser.submit(finish, "Create account", { username: "Ann" }))).toBe("/rules");
  expect(pathOf(await browser.open(callback))).toBe("/rules");
  expect(pathOf(await logIn(browser, await browser.open(secondTab)))).toBe("/advisor");
  expect(await browser.nameAt(url)).toBe("Ann");
  expect(pathOf(await new CookieBrowser().open(callback))).toBe("/sign-in?next=%2F&notice=provider-lapsed");
});

test("a sign-in that begins at localhost is led to the public address first", async ({ site }) => {
  const port = String(await freePort());
  const { url } = await site({}, { PORT: port, PUBLIC_URL: `http://127.0.0.1:${port}` });
  const browser = new CookieBrowser();
  const led = await browser.ask(`${url}/sign-in/provider?next=/rules`, {
    "x-forwarded-host": `localhost:${port}`,
  });
  expect(led.headers.getSetCookie()).toEqual([]);
  expect((await signUp(led.headers.get("location")!, browser)).landing.url.href).toBe(`${url}/rules`);
});

test("a provider that lists only client_secret_post signs people in, and no mail address is offered as a name", async ({
  site,
}) => {
  const { begin } = await site({
    configuration: { clientAuthMethods: ["client_secret_post"] },
    client: { token_endpoint_auth_method: "client_secret_post" },
  });
  const browser = new CookieBrowser();
  const { html } = await logIn(browser, await browser.open(begin), "ann@example.org");
  expect(html).toContain('value="A. Smith"');
  expect(html).not.toContain("ann@example.org");
});

test("a wrong secret is named to the host, by the log and by doctor, and not called a delay", async ({
  site,
}) => {
  const { server, begin } = await site({}, { OIDC_CLIENT_SECRET: "a wrong secret" });
  const browser = new CookieBrowser();
  expect((await logIn(browser, await browser.open(begin))).html).toContain("isn’t set up right");
  await expect.poll(() => server.output).toContain("Check OIDC_CLIENT_ID and OIDC_CLIENT_SECRET");
  expect(server.output).not.toContain("a wrong secret");
  expect((await command(server.settings, "doctor")).stdout).toMatch(/WRONG Provider: .*OIDC_CLIENT_SECRET/);
  expect(await command({ ...server.settings, OIDC_CLIENT_SECRET: "a secret" }, "doctor")).toMatchObject({
    status: 0,
  });
});

test("a fresh login is not one of 30 days ago, nor one without a time", async ({ site }) => {
  const { oidc, begin } = await site();
  const { browser } = await signUp(begin);
  /** As at a provider that pays no heed to these parameters. */
  async function again(changes: Record<string, string>) {
    const address = new URL((await browser.ask(`${begin}?next=/rules`)).headers.get("location")!);
    for (const [name, value] of Object.entries(changes)) address.searchParams.set(name, value);
    return pathOf(await logIn(browser, await browser.open(address)));
  }
  const session = (await oidc.Session.find(browser.jar().get("_session")!))!;
  session.loginTs! -= 30 * 86_400;
  await session.persist();
  for (const max_age of ["999999999", ""])
    expect(await again({ prompt: "", max_age })).toBe("/settings?notice=provider-refused");
  expect(await again({})).toBe("/rules");
});

test("the largest answer, which also renews a session and drops old tries, keeps the provider's address whole", async ({
  site,
}) => {
  const { server } = await site(
    { path: `/${"t".repeat(60)}` },
    { PUBLIC_URL: "https://dice.a-long-name.example.org" },
  );
  const browser = new CookieBrowser();
  await browser.submit(await browser.open(`${server.url}/sign-up`), "Create account", {
    username: "Ann",
    password: PASSWORD,
  });
  await withPlainSql(server.settings, (sql) =>
    sql.run(`update sessions set expires_at = ${Date.now() + DAY}`),
  );
  for (let count = 0; count < 5; count++)
    browser.jar().set(`__Host-mini-dice.attempt.${String(count).repeat(43)}`, "old");
  const { headers } = await browser.ask(`${server.url}/sign-in/provider?led=1&next=/${"a".repeat(299)}`);
  expect(headers.getSetCookie()).toHaveLength(4);
  expect(headers.get("location")).toContain("max_age=300");
  expect(browser.largestHeaders(server.url)).toBeLessThan(3000);
});
