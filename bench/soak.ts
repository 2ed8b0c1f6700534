import { setTimeout as sleep } from "node:timers/promises";
import { HttpPlayer, nextMove } from "@/harness/http-player";
import { MINUTE, SECOND } from "@/lib/base/time";
import { NAMED_RULES } from "@/lib/core/rules/rule-sets";
import { megabytes, quantile, report } from "./measure";
import { folder, startServer } from "./stage";

const MINUTES = 20;
const TABLES = 4;
const PAUSE_MS = 100;
const LANGUAGES = ["de", "sv", "fr", "es", "zh", "ar"];

/** One evening of two new players: every round has other names, games and sessions, so every cache is kept filling. */
async function playEvening(url: string, number: number, goesOn: () => boolean): Promise<number> {
  const [host, guest] = [await new HttpPlayer(url).signUp(`Host ${number}`), new HttpPlayer(url)];
  const rules = NAMED_RULES[number % NAMED_RULES.length] ?? "";
  const pace = number % 2 ? "own-pace" : "in-turn";
  const table = await host.createGame({
    players: "open",
    rules,
    pace,
    bots: String(number % 3),
    level: "champion",
  });
  await guest.submit(table, "Join game", { name: `Guest ${number}` });
  await guest.submit(table, "Send", { text: `Good evening, number ${number}` });
  const streams = [
    await host.get(`/poll/events?games=${table.split("/")[2] ?? ""}`),
    await guest.get("/poll/events"),
  ];
  const games = [
    { path: table, players: [host, guest] },
    { path: await host.submit("/daily", "Play"), players: [host] },
    {
      path: await guest.submit("/table", "Start game", { names: `Gran ${number}`, rules }),
      players: [guest],
    },
  ];

  let moves = 0;
  for (const { path, players } of games) {
    for (let before = -1; before < moves && goesOn();) {
      before = moves;
      for (const player of players) {
        const move = nextMove(await player.page(path));
        if (move) await player.send(path, move).then(() => moves++);
        await sleep(PAUSE_MS);
      }
    }
    if (!goesOn()) break;
    const elsewhere = [
      `${path}/review`,
      `${path}/verify`,
      "/",
      "/daily",
      "/leaderboard",
      `/players/Host%20${number}`,
    ];
    for (const page of elsewhere) await host.page(page);
    await new HttpPlayer(url).page(`${table}?lang=${LANGUAGES[number % LANGUAGES.length] ?? ""}`);
  }
  for (const file of [`${table}/preview.png`, "/settings/data.json"]) await host.page(file);
  for (const { body } of streams) await body?.cancel();
  return moves;
}

/** Twenty minutes of mixed play. Memory is level if the last five are no higher than the five before. */
export async function soak(): Promise<void> {
  const server = await startServer({ DATA_DIR: folder() });
  const until = Date.now() + MINUTES * MINUTE;
  const goesOn = (): boolean => Date.now() < until;
  const samples: number[] = [];
  const sampling = setInterval(() => goesOn() && samples.push(megabytes(server, "now")), 5 * SECOND);
  let [evenings, moves] = [0, 0];
  await Promise.all(
    Array.from({ length: TABLES }, async () => {
      while (goesOn()) await playEvening(server.url, evenings++, goesOn).then((made) => (moves += made));
    }),
  ).finally(() => clearInterval(sampling));

  const quarters = [0, 1, 2, 3].map((quarter) =>
    quantile(samples.slice((quarter * samples.length) / 4, ((quarter + 1) * samples.length) / 4), 0.5),
  );
  console.log(
    `${moves} moves by ${2 * evenings} players. Median memory in each five minutes: ${quarters.map(Math.round).join(", ")} MB.`,
  );
  report(
    "The last five minutes, against the five before",
    (quarters[3] ?? NaN) / (quarters[2] ?? NaN),
    1.02,
    "×",
  );
}
