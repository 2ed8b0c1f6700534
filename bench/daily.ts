import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { accepted, drive, enrol } from "@/harness/drive";
import { playToday } from "@/lib/daily/play";
import { DATABASE_FILE } from "@/server/data-files";
import { ask, compare, type Load, report } from "./measure";
import { folder, inData, signIn, startServer } from "./stage";

/** Ann plays today's game through the real code. The other players are rows, with totals spread like a bell. */
async function dayWith(players: number): Promise<Load> {
  const DATA_DIR = folder();
  await inData(DATA_DIR, async (context) => {
    const ann = await enrol(context, "Ann");
    await drive(context, accepted(await playToday(context, ann)).gameId, [ann], () => "steady");
  });
  const client = new Sqlite(join(DATA_DIR, DATABASE_FILE));
  client.exec(`pragma foreign_keys = off; begin;
    create temp table crowd as with recursive up(n) as (select 2 union all select n + 1 from up where n < ${players})
      select n, printf('%020d', n) as id, 90 + n * 7919 % 101 + n * 104729 % 103 + n * 611953 % 107 as total from up;
    insert into users (id, name, name_key, created_at) select id, 'Player ' || n, 'player ' || n, 0 from crowd;
    insert into daily_tries (day, user_id, game_id, total, finished_at) select day, id, id, total, n from crowd, daily_days;
    delete from daily_totals;
    insert into daily_totals select day, total, count(*) from daily_tries group by day, total;
    commit`);
  client.close();
  const server = await startServer({ DATA_DIR });
  const { cookie } = await signIn(server, "Ann");
  return { server, once: () => ask(`${server.url}/daily`, 200, { cookie }) };
}

export async function daily(): Promise<void> {
  const cost = await compare(
    { "1,000 players": await dayWith(1000), "10,000 players": await dayWith(10_000) },
    15_000,
  );
  report(
    "The daily page with 10,000 players, against 1,000",
    cost["10,000 players"].cpu / cost["1,000 players"].cpu,
    1.2,
    "×",
  );
}
