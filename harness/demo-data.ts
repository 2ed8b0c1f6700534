import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { HOUR } from "@/lib/base/time";
import type { BotLevel } from "@/lib/core/game/keeper";
import type { NewGameCommand } from "@/lib/play/create";
import { say } from "@/lib/talk/talk";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { fillWithClub } from "./demo-club";
import { playDailyGames } from "./demo-daily";
import { fillWithFamily } from "./demo-family";
import { accepted, drive, enrol, enrolGuest, seatAll } from "./drive";
import { seededBytes } from "./seeded";

/** Each player's share of careful moves in the first game and in the last. */
const SKILLS: Readonly<Record<string, readonly [number, number]>> = {
  Ann: [0.05, 0.85],
  Zoë: [0.6, 0.7],
  山田: [0.8, 0.8],
  Åsa: [0.3, 0.4],
  Bob: [0.2, 0.2],
};

export const DEMO_PLAYERS = Object.keys(SKILLS);

/** Months of play among a few made-up players, ending now, with some games still under way. Gives the path of Ann's family's club. */
export async function fillWithDemo(
  real: Context,
  games: number,
  onProgress: (done: number, total: number) => void,
): Promise<string> {
  let played = 0;
  const end = real.now();
  const context: Context = {
    ...real,
    now: () => end - (games - played) * 8 * HOUR - HOUR,
    randomBytes: seededBytes("demo"),
  };
  const lots = seededBytes("choices");
  const chance = (): number => lots(2).readUInt16BE() / 65_536;
  const players: Viewer[] = [];
  for (const name of DEMO_PLAYERS) players.push(await enrol(context, name));

  const skill = ({ name }: Viewer): BotLevel => {
    const [first = 0, last = 0] = SKILLS[name] ?? [];
    if (chance() < first + ((last - first) * played) / games) return "perfect";
    return chance() < 0.7 ? "steady" : "beginner";
  };
  while (played < games) {
    const table = players.filter(() => chance() < 0.45);
    if (table.length === 0) table.push(...players.slice(0, 2));
    const choices: Partial<NewGameCommand> = {
      rules: (["classic", "yatzy"] as const)[played % 9] ?? "mini-dice",
      bots: table.length === 1 && played % 2 ? 1 : 0,
      hints: played % 17 === 5,
    };
    await drive(context, await seatAll(context, table, choices), table, skill);
    await runDueJobs(context);
    onProgress(++played, games);
  }

  await playDailyGames({ ...context, now: () => end }, players, skill);
  await fillWithClub(context, players, skill);

  for (const [size, rounds] of [
    [3, 5],
    [2, 3],
    [4, 2],
  ] as const) {
    const table = players.slice(0, size);
    const gameId = await seatAll(context, table, { starter: "me" });
    // Until the first player has just rolled, some rounds in.
    await drive(
      context,
      gameId,
      table,
      skill,
      ({ seats }) => seats[0]?.turns.length === rounds + 2 && seats[0].rolls.length > 0,
    );
    for (const player of table.slice(1, 2))
      accepted(await say(context, player, gameId, { text: "I can feel a Yahtzee coming." }));
  }
  await seatAll(context, players.slice(1, 2), { invitees: DEMO_PLAYERS.slice(0, 1), pace: "own-pace" });
  const family = players.slice(0, 1);
  for (const name of ["Gran", "Tom", "Mia"])
    family.push(await enrolGuest({ ...context, now: () => end }, name));
  return `/clubs/${(await fillWithFamily({ ...context, now: () => end }, family, "The Kitchen Table", 18)).clubId}`;
}
