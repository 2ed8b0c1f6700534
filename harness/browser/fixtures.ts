import { type BrowserContext, type BrowserContextOptions, expect, test as base } from "@playwright/test";
import { HttpPlayer } from "../http-player";
import { type Environment, removeFolder, scratchFolder, ServerProcess } from "../server-process";
import { POSTGRES, scratchPostgres } from "../services/postgres";
import { SHORT_LIVED } from "./command";
import { Player } from "./player";

export { expect };

interface Fixtures {
  /** A signed-out visitor with a browser of their own. */
  visitor: (name: string, options?: BrowserContextOptions) => Promise<Player>;
  /** The same with an account, signed in, and with no page open yet. */
  player: (name: string, options?: BrowserContextOptions) => Promise<Player>;
  /** A signed-up player without a browser, for the seats that a test is not about. */
  httpPlayer: (name: string) => Promise<HttpPlayer>;
  /** A server of the test's own, with a fresh data folder unless the settings name one. */
  startServer: (settings?: Environment) => Promise<ServerProcess>;
  /** The settings of a new installation that no server has opened yet. Without PostgreSQL, asking for it skips the test. */
  installation: (engine: Engine) => Promise<Environment>;
}

export const ENGINES = ["SQLite", "PostgreSQL"] as const;
type Engine = (typeof ENGINES)[number];

/** Tests share their worker's server, so names get a suffix. */
let named = 0;
const unique = (name: string) => `${name}-${(named++).toString(16).padStart(4, "0")}`;

export const test = base.extend<Fixtures, { server: ServerProcess }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await new ServerProcess({
        DATA_DIR: scratchFolder(),
        SIGN_UPS_PER_HOUR: "10000",
      }).start();
      await use(server);
      await server.stop();
      removeFolder(server.settings.DATA_DIR);
    },
    { scope: "worker" },
  ],

  // eslint-disable-next-line no-empty-pattern -- As above.
  installation: async ({}, use) => {
    const cleanUps: (() => unknown)[] = [];
    await use(async (engine) => {
      const DATA_DIR = scratchFolder();
      cleanUps.push(() => removeFolder(DATA_DIR));
      if (engine === "SQLite") return { DATA_DIR };
      base.skip(!POSTGRES, "There is no PostgreSQL here");
      const { url, drop } = await scratchPostgres();
      cleanUps.push(drop);
      return { DATA_DIR, DATABASE_URL: url, AUTH_SECRET: "the secret that the servers share" };
    });
    for (const cleanUp of cleanUps) await cleanUp();
  },

  startServer: async ({ installation }, use) => {
    const servers: ServerProcess[] = [];
    await use(async (settings = {}) => {
      const server = new ServerProcess({ ...(await installation("SQLite")), ...settings }, [
        process.execPath,
        ...SHORT_LIVED,
      ]);
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.stop()));
  },

  visitor: async ({ browser, server, javaScriptEnabled }, use) => {
    const contexts: BrowserContext[] = [];
    const complaints: string[] = [];
    await use(async (name, options = {}) => {
      const { baseURL = server.url } = options;
      const context = await browser.newContext({ ...options, baseURL });
      contexts.push(context);
      const page = await context.newPage();
      const player = new Player(page, unique(name), options.javaScriptEnabled ?? javaScriptEnabled, baseURL);
      page.on("pageerror", ({ message }) => player.expectedError?.test(message) || complaints.push(message));
      page.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && complaints.push(message.text()),
      );
      return player;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(complaints, "script errors and CSP violations").toEqual([]);
  },

  player: ({ visitor }, use) =>
    use(async (name, options) => {
      const player = await visitor(name, options);
      await player.adopt(await new HttpPlayer(player.url).signUp(player.name));
      return player;
    }),

  httpPlayer: ({ server }, use) => use((name) => new HttpPlayer(server.url).signUp(unique(name))),
});
