import { readdirSync, readFileSync } from "node:fs";
import { actionsOfBuild } from "@/harness/bare-action";
import { command } from "@/harness/browser/command";
import { ENGINES, expect, test } from "@/harness/browser/fixtures";
import { soundGames } from "@/harness/browser/inspect";
import { stageTurns } from "@/harness/browser/staging";
import { HttpPlayer, PASSWORD, playOut } from "@/harness/http-player";
import { withPlainSql } from "@/harness/upgrade/plain-sql";
import { SESSION_LIFETIME } from "@/lib/accounts/sessions";
import { DAY, HOUR } from "@/lib/base/time";
import type { GameRecord } from "@/lib/core/fairness/record";
import { closingOf } from "@/lib/core/game/daily";
import { BOT_AFTER_DAYS } from "@/lib/core/game/rival";
import { storedAuthSecret } from "@/server/secrets";

// What each release left behind: a backup, what it showed of each game, and a tab that is still open.
// Every later release must pass with these files as they are, in any year. `npm run fixture` makes the next.
const RELEASES = readdirSync("test/fixtures").flatMap(
  (name) => /^release-(\d+)\.json$/.exec(name)?.[1] ?? [],
);

for (const release of RELEASES) {
  const backup = `test/fixtures/release-${release}.tar.gz`;
  // The first has no time, cookie or pages.
  const {
    madeAt = 0,
    cookie,
    openTab,
    pages = {},
    actions,
    records,
  } = JSON.parse(readFileSync(`test/fixtures/release-${release}.json`, "utf8"));
  const path = (name: string) => `/games/${records[name].id}`;

  for (const engine of ENGINES) {
    test(`the data of release ${release} opens whole on ${engine}, and plays on`, async ({
      installation,
      startServer,
    }) => {
      let settings = await installation(engine);
      const { DATA_DIR } = settings;
      // There are two ways into PostgreSQL, and the first release takes the longer one.
      const isMoved = engine === "PostgreSQL" && release === "1";
      expect(await command(isMoved ? { DATA_DIR } : settings, "restore", backup)).toMatchObject({
        status: 0,
      });
      if (engine === "PostgreSQL") settings = { ...settings, AUTH_SECRET: storedAuthSecret(DATA_DIR) };
      if (isMoved) {
        expect((await command(settings, "move-to-postgres")).stdout).toMatch(/^Moved and checked \d+ rows/);
        expect((await command(settings, "move-to-postgres")).stderr).toContain("already has accounts");
        expect((await command({ DATA_DIR }, "rebuild-stats")).stderr).toContain("was moved to PostgreSQL");
      }
      if (engine === "PostgreSQL")
        expect((await command(settings, "doctor")).stdout).toContain("Off. Set BACKUPS_KEPT");
      const server = await startServer(settings);
      const players = [new HttpPlayer(server.url), new HttpPlayer(server.url), new HttpPlayer(server.url)];
      const [ann, zoe, yamada] = players;
      if (Date.now() < madeAt + SESSION_LIFETIME - HOUR) ann.cookie = cookie;
      for (const [index, username] of ["Ann", "Zoë", "山田"].entries())
        if (!players[index].cookie)
          await players[index].submit("/sign-in", "Sign in", { username, password: PASSWORD });

      const underWay: string[] = [];
      for (const [name, record] of Object.entries<GameRecord>(records)) {
        // Time without a server is given back to every clock, except that of a daily game.
        if (name === "daily-under-way" && Date.now() >= closingOf(record.day!)) {
          await expect
            .poll(async () => (await ann.record(path(name))).moves)
            .toEqual([...record.moves, { type: "out", seat: 0, reason: "absent" }]);
        } else if (name === "rival-waiting") {
          // A rival comes now, unless it has been so long that a bot does.
          if (Date.now() < madeAt + BOT_AFTER_DAYS * DAY) await zoe.submit("/", "Find a rival");
          await expect.poll(async () => (await ann.record(path(name))).players.length).toBe(2);
          expect((await ann.record(path(name))).moves.slice(0, record.moves.length)).toEqual(record.moves);
          underWay.push(name);
        } else {
          expect(await ann.record(path(name)), name).toMatchObject(record);
          if (["lobby", "playing"].includes(record.status)) underWay.push(name);
        }
        await ann.page(path(name));
      }
      for (const [page, words] of Object.entries<string[]>({
        ...pages,
        [path("mid-turn")]: ["Still here?"],
        "/players/Ann/history.csv": [records.finished.id],
      })) {
        const text = await ann.page(page);
        expect(
          words.filter((word) => !text.includes(word)),
          `missing on ${page}`,
        ).toEqual([]);
        // The games of its earlier leagues are in a club's tally.
        if (/^\/clubs\/\w+$/.test(page)) expect(text).toContain("Best score");
      }

      expect(await ann.send(path("mid-turn"), openTab)).toBe(path("mid-turn"));
      await zoe.submit(path("invitation"), "Join game");
      await zoe.submit(`${path("invitation")}/resign`, "Yes, resign");
      await yamada.submit(path("lobby"), "Join game");
      for (const name of underWay.toReversed()) {
        if (records[name].fairness) {
          await stageTurns(server, path(name), 1);
          await playOut(path(name), players);
        } else
          for (let seat = 0; seat < records[name].players.length; seat++)
            await ann.submit(path(name), 'name="moveCount"', { dice: "", box: "yahtzee", points: "50" });
        expect((await ann.record(path(name))).status, name).toBe("finished");
      }
      await expect.poll(() => ann.page("/players/Ann/history.csv")).toContain(records.lobby.id);
      for (const rows of ["leagues where status = 'playing'", "jobs where failures > 0"])
        await expect.poll(() => withPlainSql(settings, (sql) => sql.hasRows(rows)), rows).toBe(false);
      await server.stop();
      expect(new Set([...(await soundGames(settings)).values()].map(({ status }) => status))).toEqual(
        new Set(["finished", "cancelled"]),
      );
    });
  }

  test(`every action of release ${release} keeps its id, so that open tabs outlive an upgrade`, () => {
    expect(actionsOfBuild()).toMatchObject(actions);
  });
}
