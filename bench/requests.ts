import { seatAll } from "@/harness/drive";
import { hiddenFields, type HttpPlayer } from "@/harness/http-player";
import type { ServerProcess } from "@/harness/server-process";
import { readDice } from "@/lib/core/rules/dice";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { advise } from "@/lib/core/strategy/advice";
import { loadCoaches } from "@/server/coaches";
import { ask, CLIENTS, compare, type Load, report, timed } from "./measure";
import { enrolAll, folder, inData, nextBuild, signIn, startServer, typicalGame } from "./stage";

const MOVERS = ["North", "East", "South", "West"];
const GAMES_TO_PLAY = 40;
const BOUNDARY = "----FormBoundaryOfTheBenchmark";

/** Plays four-player games from start to end, each turn three rolls and a score: a POST and the page after it. */
async function moves(server: ServerProcess, games: string[]): Promise<Load> {
  const players: HttpPlayer[] = [];
  for (const name of MOVERS) players.push(await signIn(server, name));
  const form = hiddenFields((await players[0]?.page(`/games/${games[0] ?? ""}`)) ?? "", 'name="moveCount"');
  const { categories } = RULE_SETS["mini-dice"];
  const tables = Array.from({ length: CLIENTS }, () => ({ game: games.pop(), made: 0 }));

  return {
    server,
    async once(client) {
      const table = tables[client];
      if (table?.made === categories.length * 16) Object.assign(table, { game: games.pop(), made: 0 });
      if (!table?.game) throw new Error("The benchmark has run out of games");
      const [round, seat, step] = [
        Math.floor(table.made / 16),
        Math.floor(table.made / 4) % 4,
        table.made++ % 4,
      ];
      const fields = {
        ...form,
        game: table.game,
        moveCount: round * 4 + step,
        ...(step === 3 && { category: categories[round]?.id }),
      };
      const body = `${Object.entries(fields)
        .map(
          ([name, value]) =>
            `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${String(value)}\r\n`,
        )
        .join("")}--${BOUNDARY}--\r\n`;
      const [url, cookie] = [`${server.url}/games/${table.game}`, players[seat]?.cookie];
      await ask(
        url,
        303,
        { cookie, origin: server.url, "content-type": `multipart/form-data; boundary=${BOUNDARY}` },
        body,
      );
      await ask(url, 200, { cookie });
    },
  };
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
    const movers = await enrolAll(context, MOVERS);
    const games: string[] = [];
    while (games.length < GAMES_TO_PLAY) games.push(await seatAll(context, movers, { starter: "me" }));
    return { game: await typicalGame(context), games };
  });
  const [floor, server] = [
    await startServer({}, [process.execPath, "bench/floor/serve.mjs"]),
    await startServer({ DATA_DIR }),
  ];
  const ann = await signIn(server, "Ann");
  const poll = /\/poll\/games\/\w+\/talk\?seen=\d+/.exec(await ann.page(game))?.[0] ?? "";
  const get = (on: ServerProcess, path: string, status: number): Load => ({
    server: on,
    once: () => ask(on.url + path, status, { cookie: ann.cookie }),
  });

  const cost = await compare({
    "empty page": get(floor, "/", 200),
    "game page": get(server, game, 200),
    "move and page": await moves(server, games),
    "bare 204": get(floor, "/nothing", 204),
    "game poll": get(server, poll, 204),
    "your-turn poll": get(server, "/poll/turns/badge?seen=1", 204),
  });
  report("Game page, against the empty page", cost["game page"].cpu / cost["empty page"].cpu, 2, "×");
  report(
    "Move and page, against the empty page",
    cost["move and page"].cpu / cost["empty page"].cpu,
    3.5,
    "×",
  );
  report("Game poll, against the bare 204", cost["game poll"].cpu / cost["bare 204"].cpu, 1.5, "×");
  report("Your-turn poll, against the bare 204", cost["your-turn poll"].cpu / cost["bare 204"].cpu, 1.5, "×");
  report("Advice, against the game page", adviceCost() / cost["game page"].cpu, 0.1, "×");
}
