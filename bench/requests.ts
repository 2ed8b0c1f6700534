import { drive, enrol, seatAll } from "@/harness/drive";
import type { ServerProcess } from "@/harness/server-process";
import type { Context } from "@/lib/base/context";
import { readDice } from "@/lib/core/rules/dice";
import { advise } from "@/lib/core/strategy/advice";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { loadCoaches } from "@/server/coaches";
import { ask, compare, type Load, report, timed } from "./measure";
import { gamesToPlay, moves } from "./moves";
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
  const { game, games } = await inData(DATA_DIR, async (context) => {
    await playCareer(context);
    return { games: await gamesToPlay(context), game: await typicalGame(context) };
  });
  const [floor, server] = [
    await startServer({}, [process.execPath, "bench/floor/serve.mjs"]),
    await startServer({ DATA_DIR }),
  ];
  const [ann, vera] = [await signIn(server, "Ann"), await signIn(server, "Vera")];
  const poll = /\/poll\/games\/\w+\/talk\?seen=\d+/.exec(await ann.page(game))?.[0] ?? "";
  const get = (on: ServerProcess, path: string, status: number, { cookie } = ann): Load => ({
    server: on,
    once: () => ask(on.url + path, status, { cookie }),
  });

  const cost = await compare({
    "empty page": get(floor, "/", 200),
    "game page": get(server, game, 200),
    "move and page": await moves(server, games),
    profile: get(server, "/players/Vera", 200, vera),
    "bare 204": get(floor, "/nothing", 204),
    "game poll": get(server, poll, 204),
    "your-turn poll": get(server, "/poll/turns/badge?seen=1", 204),
  });
  report("Game page, against the empty page", cost["game page"].cpu / cost["empty page"].cpu, 1.6, "×");
  report(
    "Move and page, against the empty page",
    cost["move and page"].cpu / cost["empty page"].cpu,
    2.4,
    "×",
  );
  report("Profile, against the empty page", cost.profile.cpu / cost["empty page"].cpu, 3, "×");
  report("Game poll, against the bare 204", cost["game poll"].cpu / cost["bare 204"].cpu, 1.5, "×");
  report("Your-turn poll, against the bare 204", cost["your-turn poll"].cpu / cost["bare 204"].cpu, 1.5, "×");
  report("Advice, against the game page", adviceCost() / cost["game page"].cpu, 0.1, "×");
}
