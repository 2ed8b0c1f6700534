import { readFileSync } from "node:fs";
import { command } from "@/harness/browser/command";
import { ENGINES, expect, test } from "@/harness/browser/fixtures";
import { soundGames } from "@/harness/browser/inspect";
import { HttpPlayer, PASSWORD, playOut } from "@/harness/http-player";

// What release 1 left behind: a backup, what it showed of each game, and a tab that is still open.
// Every later release must pass with these files as they are.
const BACKUP = "test/fixtures/release-1.tar.gz";
const released = JSON.parse(readFileSync("test/fixtures/release-1.json", "utf8"));

for (const engine of ENGINES) {
  test(`the games of release 1 open whole on ${engine}, and play on`, async ({
    installation,
    startServer,
  }) => {
    let settings = await installation("SQLite");
    expect(await command(settings, "restore", BACKUP)).toMatchObject({ status: 0 });
    if (engine === "PostgreSQL") {
      settings = { ...(await installation(engine)), ...settings };
      expect((await command(settings, "move-to-postgres")).stdout).toMatch(/^Moved and checked \d+ rows/);
      expect((await command(settings, "move-to-postgres")).stderr).toContain("already has accounts");
      expect((await command({ DATA_DIR: settings.DATA_DIR }, "rebuild-stats")).stderr).toContain(
        "was moved to PostgreSQL",
      );
    }
    const server = await startServer(settings);
    const players = [new HttpPlayer(server.url), new HttpPlayer(server.url), new HttpPlayer(server.url)];
    for (const [index, username] of ["Ann", "Zoë", "山田"].entries())
      await players[index].submit("/sign-in", "Sign in", { username, password: PASSWORD });
    const [ann, zoe, yamada] = players;
    const path = (name: string) => `/games/${released.records[name].id}`;

    for (const [name, record] of Object.entries(released.records)) {
      expect(await ann.record(path(name)), name).toMatchObject(record as never);
      await ann.page(path(name));
    }
    expect(await ann.page(path("mid-turn"))).toContain("Still here?");
    expect(await ann.page("/players/Ann/history.csv")).toContain(released.records.finished.id);

    expect(await ann.send(path("mid-turn"), released.openTab)).toBe(path("mid-turn"));
    await zoe.submit(path("invitation"), "Join game");
    await yamada.submit(path("lobby"), "Join game");
    for (const name of ["mid-turn", "own-pace", "bots", "missed", "invitation", "lobby"])
      await playOut(path(name), players);
    await expect.poll(() => ann.page("/players/Ann/history.csv")).toContain(released.records.lobby.id);
    await server.stop();
    expect(new Set([...(await soundGames(settings)).values()].map(({ status }) => status))).toEqual(
      new Set(["finished", "cancelled"]),
    );
  });
}

test("every action of release 1 keeps its id, so that open tabs outlive an upgrade", () => {
  const ids = Object.keys(
    JSON.parse(readFileSync(".next/server/server-reference-manifest.json", "utf8")).node,
  );
  expect(
    Object.keys(released.actions)
      .filter((id) => !ids.includes(id))
      .map((id) => released.actions[id]),
  ).toEqual([]);
});
