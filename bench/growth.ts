import { signedIn } from "@/harness/drive";
import type { Context } from "@/lib/base/context";
import { studyLatestGames } from "@/lib/practice/study";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { fillHistory } from "./history";
import { ask, compare, type Load, report } from "./measure";
import { folder, inData, signIn, startServer } from "./stage";

const PAGES = ["game", "home", "profile", "leaderboard", "result", "daily", "club", "league"] as const;

const PRACTICE_PAGES = ["/practice", "/practice/habits"];

/** As after Ann's and Bob's first visit to /practice. */
async function studyGames(context: Context): Promise<void> {
  for (const name of ["Ann", "Bob"]) await studyLatestGames(context, (await signedIn(context, name)).id);
  await runDueJobs(context, ["study"]);
}

async function startUp(DATA_DIR: string): Promise<number> {
  const server = await startServer({ DATA_DIR });
  await server.stop();
  const began = performance.now();
  await server.start();
  const took = performance.now() - began;
  await server.stop();
  return took;
}

export async function growth(): Promise<void> {
  const loads: Record<string, Load> = {};
  const practice: Record<string, Load> = {};
  for (const [label, games] of [
    ["10,000", 10_000],
    ["100,000", 100_000],
  ] as const) {
    console.log(`Storing ${label} games.`);
    const DATA_DIR = folder();
    const stored = await fillHistory(DATA_DIR, games);
    console.log(
      `Start-up takes ${((await startUp(DATA_DIR)) / (await startUp(folder()))).toFixed(2)}× as long as with none.`,
    );

    await inData(DATA_DIR, studyGames);
    const server = await startServer({ DATA_DIR });
    const { cookie } = await signIn(server, "Ann");
    // Both servers get the same pages, so that they are equally warm.
    const paths = {
      ...stored,
      daily: "/daily",
      home: "/",
      profile: "/players/Ann",
      leaderboard: "/leaderboard",
      "profile of 5,000": "/players/Bob",
    };
    for (const [page, path] of Object.entries(paths))
      loads[`${page} at ${label}`] = { server, once: () => ask(server.url + path, 200, { cookie }) };
    if (games < 100_000) continue;
    for (const path of PRACTICE_PAGES)
      for (const [count, name] of [
        ["500", "Ann"],
        ["5,000", "Bob"],
      ] as const) {
        const own = { cookie: (await signIn(server, name)).cookie };
        practice[`${path} of ${count}`] = { server, once: () => ask(server.url + path, 200, own) };
      }
  }

  const costs = await compare(
    Object.fromEntries(Object.entries(loads).sort(([a], [b]) => a.localeCompare(b))),
    4000,
  );
  const ratio = (a: string, b: string): number => (costs[a]?.cpu ?? NaN) / (costs[b]?.cpu ?? NaN);
  for (const page of PAGES)
    report(
      `The ${page} page at 100,000 games, against 10,000`,
      ratio(`${page} at 100,000`, `${page} at 10,000`),
      1.1,
      "×",
    );
  report(
    "A profile of 5,000 games, against one of 500",
    ratio("profile of 5,000 at 100,000", "profile at 100,000"),
    2,
    "×",
  );
  // Apart from the rest, or whichever follows a heavier page would pay for collecting its garbage.
  const own = await compare(practice);
  for (const path of PRACTICE_PAGES)
    report(
      `${path} after 5,000 games, against 500`,
      (own[`${path} of 5,000`]?.cpu ?? NaN) / (own[`${path} of 500`]?.cpu ?? NaN),
      1.2,
      "×",
    );
}
