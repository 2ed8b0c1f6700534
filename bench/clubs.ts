import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { beginLeague, foundClub, playRound } from "@/harness/demo-club";
import { fillPad } from "@/harness/demo-family";
import { accepted, enrol } from "@/harness/drive";
import { HOUR } from "@/lib/base/time";
import { startClubPad } from "@/lib/clubs/games";
import { dayAt } from "@/lib/core/game/day";
import { MOST_ENTRANTS } from "@/lib/core/league/league";
import { readDice } from "@/lib/core/rules/dice";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { DATABASE_FILE } from "@/server/data-files";
import { ask, compare, type Load, report } from "./measure";
import { enrolAll, folder, inData, signIn, startServer } from "./stage";

/** Every member has finished the last 31 daily games, and as many as can are in the second round of a league. */
export async function stageClub(DATA_DIR: string, size: number): Promise<string> {
  const clubId = await inData(DATA_DIR, async (context) => {
    const members = await enrolAll(
      context,
      Array.from({ length: size }, (_, index) => `Member ${index}`),
    );
    const id = await foundClub(context, members);
    await beginLeague(context, id, members.slice(0, MOST_ENTRANTS));
    await playRound(context, id, members);
    return id;
  });

  // The page reads only the totals, so the games behind them are left out.
  const client = new Sqlite(join(DATA_DIR, DATABASE_FILE));
  client.exec(`pragma foreign_keys = off;
    with recursive back(n) as (select 0 union all select n + 1 from back where n < 30)
    insert into daily_tries (day, user_id, game_id, total, finished_at)
    select ${dayAt(Date.now())} - n, id, id || n, 120 + (users.rowid * 37 + n * 53) % 180, ${Date.now()} from back, users`);
  client.close();
  return clubId;
}

async function pageOf(DATA_DIR: string, clubId: string, member: string): Promise<Load> {
  const server = await startServer({ DATA_DIR });
  const { cookie } = await signIn(server, member);
  return { server, once: () => ask(`${server.url}/clubs/${clubId}`, 200, { cookie }) };
}

async function clubOf(size: number): Promise<Load> {
  const DATA_DIR = folder();
  return pageOf(DATA_DIR, await stageClub(DATA_DIR, size), "Member 0");
}

/** A family of four, with so many finished score pads. */
async function familyWith(games: number): Promise<Load> {
  const DATA_DIR = folder();
  const clubId = await inData(DATA_DIR, async (real) => {
    const keeper = await enrol(real, "Ann");
    const family = [keeper, ...(await enrolAll(real, ["Bob", "Zoë", "Åsa"]))];
    const id = await foundClub(real, family);
    const lineup = { members: family.map(({ name }) => name), visitors: [] };
    for (let left = games; left > 0; left--) {
      const context = { ...real, now: () => real.now() - left * HOUR };
      const { gameId } = accepted(await startClubPad(context, keeper, id, lineup));
      await fillPad(context, gameId, (seat) => readDice(seat === left % 4 ? "66655" : "11224"));
    }
    await runDueJobs(real);
    return id;
  });
  return pageOf(DATA_DIR, clubId, "Ann");
}

export async function clubs(): Promise<void> {
  const { small, full } = await compare({ small: await clubOf(20), full: await clubOf(200) }, 15_000);
  report("A club's page with 200 members, against 20", full.cpu / small.cpu, 1.2, "×");
  const { young, old } = await compare({ young: await familyWith(200), old: await familyWith(2000) }, 15_000);
  report("A club's page with 2,000 games, against 200", old.cpu / young.cpu, 1.2, "×");
}
