import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { beginLeague, foundClub, playRound } from "@/harness/demo-club";
import { dayAt } from "@/lib/core/game/day";
import { MOST_ENTRANTS } from "@/lib/core/league/league";
import { DATABASE_FILE } from "@/server/installation";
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

async function clubOf(size: number): Promise<Load> {
  const DATA_DIR = folder();
  const clubId = await stageClub(DATA_DIR, size);
  const server = await startServer({ DATA_DIR });
  const { cookie } = await signIn(server, "Member 0");
  return { server, once: () => ask(`${server.url}/clubs/${clubId}`, 200, { cookie }) };
}

export async function clubs(): Promise<void> {
  const { small, full } = await compare({ small: await clubOf(20), full: await clubOf(200) }, 15_000);
  report("A club's page with 200 members, against 20", full.cpu / small.cpu, 1.2, "×");
}
