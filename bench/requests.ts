import { drive, enrol, seatAll } from "@/harness/drive";
import { stageIn } from "@/harness/http-player";
import type { ServerProcess } from "@/harness/server-process";
import type { Context } from "@/lib/base/context";
import { readDice } from "@/lib/core/rules/dice";
import { advise } from "@/lib/core/strategy/advice";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { loadCoaches } from "@/server/coaches";
import { ask, compare, type Load, quantile, report, timed } from "./measure";
import { gamesToPlay, moves, scriptedMoves } from "./moves";
import { enrolAll, folder, inData, nextBuild, signIn, startServer, typicalGame } from "./stage";

const CAREER = 100;

/** Vera has played rated games against four others, all through the real code. */
async function playCareer(context: Context): Promise<void> {
  const vera = await enrol(context, "Vera");
  const rivals = await enrolAll(context, ["Ivo", "Jun", "Kai", "Lea"]);
  for (let played = 0; played < CAREER; played += rivals.length)
    for (const rival of rivals)
      await drive(context, await seatAll(context, [vera, rival]), [vera, rival], () => "steady");
  await runDueJobs(context);
}

/** The dearest case, after the compiler has warmed up: an empty card of fifteen categories. */
function adviceCost(): number {
  const coach = loadCoaches(".")("yatzy");
  const thousand = (): void => {
    for (let count = 0; count < 1000; count++)
      advise(coach, { card: {}, dice: readDice("12346"), rollsLeft: 2 });
  };
  thousand();
  return timed(thousand) / 1000;
}

export async function requests(): Promise<void> {
  nextBuild("bench/floor");
  const DATA_DIR = folder();
  const { game, games, moreGames } = await inData(DATA_DIR, async (context) => {
    await playCareer(context);
    const games = await gamesToPlay(context, 160);
    return { games: games.slice(0, 60), moreGames: games.slice(60), game: await typicalGame(context) };
  });
  const [floor, server] = [
    await startServer({}, [process.execPath, "bench/floor/serve.mjs"]),
    await startServer({ DATA_DIR }),
  ];
  const [ann, vera] = [await signIn(server, "Ann"), await signIn(server, "Vera")];
  const page = await ann.page(game);
  const poll = `/poll${game}/talk?seen=${/messages\?seen=(\d+)/.exec(page)?.[1] ?? ""}`;
  const rollSizes: number[] = [];
  const get = (on: ServerProcess, path: string, status: number, { cookie } = ann): Load => ({
    server: on,
    once: () => ask(on.url + path, status, { cookie }),
  });

  const cost = await compare({
    "empty page": get(floor, "/", 200),
    "game page": get(server, game, 200),
    "move and page": await moves(server, games),
    "move with JavaScript": await scriptedMoves(server, moreGames, rollSizes),
    "another's move": get(server, `/poll${game}/board?stage=${stageIn(page)}&seen=earlier`, 200),
    home: get(server, "/", 200, vera),
    profile: get(server, "/players/Vera", 200, vera),
    "bare 204": get(floor, "/nothing", 204),
    "game poll": get(server, poll, 204),
    "your-turn poll": get(server, "/poll/turns/badge?seen=1", 204),
  });
  for (const [name, limit] of [
    ["game page", 2.8],
    ["move and page", 5.2],
    ["move with JavaScript", 2.5],
    ["another's move", 0.5],
    ["home", 3],
    ["profile", 3],
  ] as const)
    report(`${name}, against the empty page`, cost[name].cpu / cost["empty page"].cpu, limit, "×");
  report("The answer to a roll, compressed, at p95", quantile(rollSizes, 0.95) / 1000, 1.2, " KB");
  report("Game poll, against the bare 204", cost["game poll"].cpu / cost["bare 204"].cpu, 1.5, "×");
  report("Your-turn poll, against the bare 204", cost["your-turn poll"].cpu / cost["bare 204"].cpu, 1.5, "×");
  report("Advice, against the game page", adviceCost() / cost["game page"].cpu, 0.1, "×");
}
