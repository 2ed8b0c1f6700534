import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { command } from "@/harness/browser/command";
import { ENGINES, expect, test } from "@/harness/browser/fixtures";
import { soundGames } from "@/harness/browser/inspect";
import { HttpPlayer, nextMove } from "@/harness/http-player";
import type { Game } from "@/lib/core/game/game";

const KILLS = 20;

interface Acknowledged {
  game: string;
  moveCount: number;
  category?: string;
}

/** Plays game after game against a bot, through whatever happens to the server, noting each move that it confirms. */
async function keepPlaying(player: HttpPlayer, acknowledged: Acknowledged[], signal: AbortSignal) {
  for (let game = ""; !signal.aborted;) {
    try {
      game ||= await player.createGame({ bots: "1", level: "beginner" });
      const move = nextMove(await player.page(game));
      if (!move) game = "";
      else if ((await player.send(game, move)) === game)
        acknowledged.push({ game, moveCount: Number(move.moveCount), category: move.category as string });
    } catch (error) {
      // A lost connection is expected. An answer that is wrong is not.
      if (!(error instanceof TypeError)) throw error;
      await sleep(50);
    }
  }
}

function expectEachOnce(acknowledged: Acknowledged[], games: Map<string, Game>) {
  expect(new Set(acknowledged.map(({ game, moveCount }) => `${game} ${moveCount}`)).size).toBe(
    acknowledged.length,
  );
  const stored = acknowledged.map(({ game, moveCount }) => {
    const move = games.get(game)?.log.filter(({ seat }) => seat === 0)[moveCount];
    return move?.type === "score" ? move.category : move?.type;
  });
  expect(stored).toEqual(acknowledged.map(({ category }) => category ?? "roll"));
}

for (const engine of ENGINES) {
  test(`on ${engine}, ${KILLS} kills and a backup under load lose no acknowledged move`, async ({
    startServer,
    installation,
  }) => {
    test.setTimeout(480_000);
    const server = await startServer(await installation(engine));
    const acknowledged: Acknowledged[] = [];
    const stop = new AbortController();
    const players = await Promise.all(
      ["Ann", "Bob", "Cy", "Di"].map((name) => new HttpPlayer(server.url).signUp(name)),
    );
    const playing = Promise.all(players.map((player) => keepPlaying(player, acknowledged, stop.signal)));
    const moreMoves = (count: number, from = acknowledged.length) =>
      Promise.race([
        playing,
        expect
          .poll(() => acknowledged.length, { intervals: [7], timeout: 60_000 })
          .toBeGreaterThan(from + count),
      ]);

    const archive = join(server.settings.DATA_DIR, "backup.tar.gz");
    let beforeBackup: Acknowledged[];
    try {
      for (let kill = 0; kill < KILLS; kill++) {
        await moreMoves(10 + kill);
        await server.stop("SIGKILL");
        await server.start();
      }
      await moreMoves(5);
      beforeBackup = [...acknowledged];
      expect(await command(server.settings, "backup", archive)).toMatchObject({ status: 0 });
      expect(acknowledged.length).toBeGreaterThan(beforeBackup.length);
    } finally {
      stop.abort();
      await playing;
    }
    await server.stop();

    const games = await soundGames(server.settings);
    expectEachOnce(acknowledged, games);
    expect([...games.values()].filter(({ status }) => status === "finished").length).toBeGreaterThan(3);

    const restored = await installation(engine);
    expect(await command(restored, "restore", archive)).toMatchObject({ status: 0 });
    expectEachOnce(beforeBackup, await soundGames(restored));
    // The secrets came along, so nobody is signed out.
    const ann = Object.assign(new HttpPlayer((await startServer(restored)).url), {
      cookie: players[0].cookie,
    });
    expect(await ann.page("/")).toContain("Signed in as");
  });
}
