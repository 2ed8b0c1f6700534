import { HttpPlayer, nextMove } from "@/harness/http-player";
import { NAMED_RULES } from "@/lib/core/rules/rule-sets";
import { cpuTime, megabytes, quantile, report } from "./measure";
import { folder, startServer } from "./stage";

const TABLES = 50;
const TIME_LIMIT_MS = 12 * 60_000;

/** 200 players at tables of four, at their own pace, so that every one of them always has a request under way. */
export async function crowd(): Promise<void> {
  const server = await startServer({ DATA_DIR: folder() });
  const [began, latencies] = [performance.now(), [] as number[]];
  let failures = 0;

  async function playCard(player: HttpPlayer, game: string): Promise<void> {
    for (let page = await player.page(game), move; (move = nextMove(page));) {
      if (performance.now() - began > TIME_LIMIT_MS) throw new Error("Out of time");
      const sent = performance.now();
      if ((await player.send(game, move)) !== game) failures++;
      page = await player.page(game);
      latencies.push(performance.now() - sent);
    }
  }

  await Promise.all(
    Array.from({ length: TABLES }, async (_, table) => {
      const players = await Promise.all(
        [1, 2, 3, 4].map((seat) => new HttpPlayer(server.url).signUp(`Player ${table}-${seat}`)),
      );
      const game =
        (await players[0]?.createGame({
          players: "4",
          pace: "own-pace",
          rules: NAMED_RULES[table % NAMED_RULES.length] ?? "",
        })) ?? "";
      for (const guest of players.slice(1)) await guest.submit(game, "Join game");
      for (const played of await Promise.allSettled(players.map((player) => playCard(player, game))))
        if (played.status === "rejected") failures++;
      if ((await players[0]?.record(game))?.status !== "finished") failures++;
    }),
  );

  const seconds = (performance.now() - began) / 1000;
  console.log(
    `${latencies.length} moves in ${seconds.toFixed(0)} s. For a move and its page: p50 ${quantile(latencies, 0.5).toFixed(0)} ms, p99 ${quantile(latencies, 0.99).toFixed(0)} ms, CPU ${(cpuTime(server) / latencies.length).toFixed(1)} ms.`,
  );
  report("Peak memory", megabytes(server, "peak"), 350, " MB");
  report("Failed requests", failures, 0, "");
}
