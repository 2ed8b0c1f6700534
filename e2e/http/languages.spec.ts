import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@/harness/browser/fixtures";
import { pseudoCatalogue } from "@/harness/catalogues";
import { HttpPlayer, PASSWORD } from "@/harness/http-player";
import { ServerProcess } from "@/harness/server-process";
import { layOutTour } from "@/harness/tour";
import { readSettings } from "@/lib/base/settings";
import { openInstallation } from "@/server/installation";

const catalogue = (tag: string) => JSON.parse(readFileSync(`messages/${tag}.json`, "utf8"));

async function languageOf(url: string, headers: Record<string, string> = {}) {
  return /<html lang="([^"]*)"/.exec(await (await fetch(url, { headers })).text())![1];
}

test("the language is my choice, else my browser's, else the server's default", async ({ startServer }) => {
  const { url } = await startServer({ DEFAULT_LANGUAGE: "sv" });
  for (const [asked, shown] of Object.entries({
    "de-AT": "de",
    "zh-CN,zh;q=0.9": "zh",
    "tlh, FR-ca;q=0.5, en;q=0.4": "fr",
    "de;q=0, es;q=0.1": "es",
    tlh: "sv",
    "*": "sv",
    ";;q=,,__proto__": "sv",
  }))
    expect(await languageOf(url, { "accept-language": asked }), asked).toBe(shown);
  expect(await languageOf(`${url}/?lang=../en`)).toBe("sv");

  const picked = await fetch(`${url}/rules?lang=ar`, { headers: { "accept-language": "de" } });
  expect(await picked.text()).toContain('<html lang="ar" dir="rtl"');
  expect(picked.headers.get("cache-control")).toContain("no-store");
  expect(picked.headers.get("vary")).toContain("Accept-Language, Cookie");
  const cookie = picked.headers.getSetCookie()[0].split(";")[0];
  expect(await languageOf(url, { cookie, "accept-language": "de" })).toBe("ar");
});

test("a choice follows my account to another device, and changes no JSON or CSV", async ({
  httpPlayer,
  server,
}) => {
  const ann = await httpPlayer("Ann");
  const game = await ann.createGame({ players: "1" });
  const csv = /"(\/players\/[^"]+)"/.exec(await ann.page("/"))![1] + "/history.csv";
  const data = () =>
    Promise.all(
      [`${game}/record.json`, "/games/0/record.json", "/api/advice?dice=1", csv].map(async (path) =>
        (await ann.get(path)).text(),
      ),
    );
  const before = await data();

  await ann.get(`${game}?language=de`);
  const page = await ann.page(game);
  expect(page).toContain(catalogue("de").category["small-straight"]);
  for (const other of ["en", "fr"]) expect(page).not.toContain(catalogue(other).category["small-straight"]);
  expect(await languageOf(server.url, { cookie: ann.cookie, "accept-language": "fr" })).toBe("de");
  expect(await data()).toEqual(before);
});

test("a link shows its page in its language, and only a menu, be it an old tab's, changes mine", async ({
  httpPlayer,
  server: { url },
}) => {
  const ann = await httpPlayer("Ann");
  const open = (path: string, headers = {}) =>
    fetch(url + path, { headers: { cookie: ann.cookie, ...headers }, redirect: "manual" });
  const mine = () => languageOf(url, { cookie: ann.cookie });
  expect((await open("/rules?a=1&language=sv")).headers.get("location")).toBe("/rules?a=1");

  for (const [path, headers] of [
    ["/?lang=ar", {}],
    ["/?lang=ar", { referer: "https://chat.example/" }],
    ["/rules?lang=ar", { referer: `${url}/leaderboard`, "sec-fetch-site": "same-origin" }],
    ["/rules?lang=ar", { referer: `${url}/rules?lang=ar` }],
    ["/rules?language=ar", { "sec-fetch-site": "none" }],
  ] as const) {
    const linked = await open(path, headers);
    expect(await linked.text()).toContain('<html lang="ar"');
    expect([linked.headers.getSetCookie(), await mine()]).toEqual([[], "sv"]);
  }
  const oldMenu = await open("/rules?lang=de", { referer: `${url}/rules` });
  expect([oldMenu.headers.get("location"), await mine()]).toEqual(["/rules", "de"]);
});

test("a pseudo-language, added as one file, leaves no English on any page", async ({
  installation,
  browser,
}) => {
  // A copy of the package with one more catalogue.
  const { DATA_DIR: root } = await installation("SQLite");
  for (const path of ["dist/mini-dice.js", "messages"]) cpSync(path, join(root, path), { recursive: true });
  for (const path of [
    ".next",
    "db",
    "dist/tables",
    "dist/worker",
    "next.config.mjs",
    "node_modules",
    "package.json",
    "public",
  ])
    symlinkSync(resolve(path), join(root, path));
  writeFileSync(join(root, "messages/qps.json"), JSON.stringify(pseudoCatalogue(catalogue("en"))));

  const settings = {
    ...(await installation("SQLite")),
    SMTP_URL: "smtp://127.0.0.1:1",
    PUBLIC_URL: "http://127.0.0.1",
  };
  const { context, close } = await openInstallation(readSettings({ DATA_DIR: settings.DATA_DIR }));
  const tour = await layOutTour(context, ["Аня", "Боря", "Вера", "Гоша"]).finally(close);
  const paths = [...Object.values(tour.signedOut), ...Object.values(tour.signedIn)].map(
    (path) => path.split("?")[0],
  );
  const routes = readdirSync("app", { recursive: true, encoding: "utf8" }).filter((file) =>
    /(^|\/)page\.tsx$/.test(file),
  );
  const patternOf = (route: string) =>
    new RegExp(`^/${route.replace(/\/?page\.tsx$/, "").replace(/\[\w+\]/g, "[^/]+")}$`);
  expect(
    routes.filter((route) => !paths.some((path) => patternOf(route).test(path))),
    "pages that the tour leaves out",
  ).toEqual([]);

  const server = await new ServerProcess(settings, [
    process.execPath,
    join(root, "dist/mini-dice.js"),
  ]).start();
  const page = await browser.newPage({
    baseURL: server.url,
    javaScriptEnabled: false,
    locale: "qps",
  });
  const english: string[] = [];
  async function read(pages: Record<string, string>) {
    for (const [name, path] of Object.entries(pages)) {
      await page.goto(path);
      await expect(page.locator("html")).toHaveAttribute("lang", "qps");
      const texts = await page.evaluate(() => {
        // Not words of ours: codes, what the machine says, the names of time zones, and each language's own name.
        for (const element of document.querySelectorAll(
          "script, style, code, samp[lang=en], [name=timeZone], [name=language], a[lang]",
        ))
          element.remove();
        return [
          ...Array.from(document.querySelectorAll("*"), (element) => [
            ...Array.from(element.childNodes, (node) =>
              node.nodeType === Node.TEXT_NODE ? node.textContent : "",
            ),
            ...["aria-label", "alt", "title", "placeholder", "label"].map((attribute) =>
              element.getAttribute(attribute),
            ),
          ]).flat(),
          ...Array.from(
            document.querySelectorAll<HTMLMetaElement>(
              "[property$=title], [property$=description], [property$=alt]",
            ),
            ({ content }) => content,
          ),
        ];
      });
      english.push(
        ...texts
          .filter((text) => /[a-z]{2}/i.test(text?.replace(/http:\S+|UTC/g, "") ?? ""))
          .map((text) => `${name}: ${text}`),
      );
    }
  }
  try {
    await read(tour.signedOut);
    const ann = new HttpPlayer(server.url);
    await ann.submit("/sign-in", "Sign in", { username: "Аня", password: PASSWORD });
    const [name, value] = ann.cookie.split("=");
    await page.context().addCookies([{ name, value, url: server.url }]);
    await read(tour.signedIn);
  } finally {
    await page.close();
    await server.stop();
  }
  expect([...new Set(english)]).toEqual([]);
});
