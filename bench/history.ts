import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { beginLeague, foundClub, playRound } from "@/harness/demo-club";
import { accepted, drive, seatAll, signedIn } from "@/harness/drive";
import { playToday } from "@/lib/daily/play";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { DATABASE_FILE } from "@/server/data-files";
import { enrolAll, inData, typicalGame } from "./stage";

const PLAYED = 20;
const DAYS = 10;
const CLUB_SIZE = 20;

/** Paths, for Ann. */
export type StoredPages = Readonly<Record<"game" | "result" | "club" | "league", string>>;

/**
 * An installation with this many finished two-player games. Twenty are played through the real code. The rest
 * are copies of their rows, moves and statistics included, spread over one player for every ten games. Ann
 * has 500 of them and Bob 5,000. There are as many daily tries as games, a tenth of them today's. The players are
 * in clubs of twenty with a league each, and Ann's club, whose league is in its second round, lists every tenth game.
 */
export async function fillHistory(dataDir: string, games: number): Promise<StoredPages> {
  const { game, club } = await inData(dataDir, async (context) => {
    const players = await enrolAll(context, ["First", "Second"]);
    for (let count = 0; count < PLAYED; count++)
      await drive(context, await seatAll(context, players), players, () => "steady");
    await runDueJobs(context);
    const game = await typicalGame(context);
    const ann = await signedIn(context, "Ann");
    const members = [ann, ...(await enrolAll(context, ["Ivo", "Jun", "Kai", "Lea", "Max"]))];
    const club = await foundClub(context, members);
    await beginLeague(context, club, members);
    await playRound(context, club, members);
    await drive(context, accepted(await playToday(context, ann)).gameId, [ann], () => "steady");
    return { game, club };
  });

  const client = new Sqlite(join(dataDir, DATABASE_FILE));
  /** Inserts rows of `table` again, as `t` in the query, with some columns changed. */
  const copy = (table: string, changes: Readonly<Record<string, string>>, from: string): void => {
    const columns = (client.pragma(`table_info(${table})`) as { name: string }[]).map(
      ({ name }) => changes[name] ?? `t."${name}"`,
    );
    client.exec(`insert or replace into ${table} select ${columns.join(", ")} from ${from}`);
  };
  const idOf = (name: string): string => `(select id from users where name = '${name}')`;
  const stranger = (number: string): string => `printf('%020d', 1 + (${number}) % ${games / 10})`;

  client.exec(`pragma foreign_keys = off; pragma synchronous = off; pragma journal_mode = off; pragma cache_size = -500000; begin;
    create temp table numbers as with recursive up(n) as (select 1 union all select n + 1 from up where n < ${games}) select n from up;
    create temp table copies as select n, printf('%020x', n * 2654435761 % 4294967296) as id,
      (select game_id from tally_order where position = 1 + n % ${PLAYED}) as original,
      case when n % ${games / 500} = 1 then ${idOf("Ann")} when n % ${games / 5000} = 0 then ${idOf("Bob")} else ${stranger("n * 7")} end as first,
      ${stranger("n * 7 + 1 + n / 1000 % 50")} as second
      from numbers where n > ${PLAYED} order by id;
    create temp table newcomers as select n, printf('%020d', n) as id from numbers where n <= ${games / 10}
      union all select 0, id from users where name in ('Ann', 'Bob');`);

  const ofCopies = (table: string, key = "game_id"): string =>
    `copies c cross join ${table} t on t.${key} = c.original`;
  const ofNewcomers = (table: string): string =>
    `newcomers c cross join ${table} t on t.user_id = ${idOf("First")}`;
  const player = `case when t.user_id = ${idOf("First")} then c.first else c.second end`;
  copy(
    "users",
    { id: "c.id", name: "'Player ' || n", name_key: "'player ' || n", loose_name: "'player' || n" },
    "newcomers c cross join users t on t.name = 'First' where n > 0",
  );
  copy("games", { id: "c.id", host_id: "c.first" }, ofCopies("games", "id"));
  copy("seats", { game_id: "c.id", user_id: player, since: "t.since - n" }, ofCopies("seats"));
  copy("moves", { game_id: "c.id" }, ofCopies("moves"));
  copy("results", { game_id: "c.id", user_id: player, position: "n" }, ofCopies("results"));
  copy("summaries", { user_id: "c.id" }, ofNewcomers("summaries"));
  copy("ratings", { user_id: "c.id", mu: "20 + n % 997 / 100.0" }, ofNewcomers("ratings"));
  copy("bests", { user_id: "c.id", total: "200 + n % 101" }, ofNewcomers("bests"));
  client.exec(
    `insert into rivals select first, 'mini-dice', 'all', second, count(*), count(*) / 2, count(*) / 3 from copies group by first, second`,
  );

  // The pages read only other players' totals, spread like a bell, so the games behind them are left out.
  client.exec(`insert into daily_days select day - n, secret from daily_days, numbers where n < ${DAYS};
    insert into daily_tries (day, user_id, game_id, total, finished_at)
      select day, id, id || day, 90 + (n + day) * 7919 % 101 + n * 104729 % 103 + n * 611953 % 107, n
      from newcomers, daily_days where n > 0;
    delete from daily_totals;
    insert into daily_totals select day, total, count(*) from daily_tries group by day, total`);

  const ofOwners = (table: string): string => `newcomers c cross join ${table} t where n % ${CLUB_SIZE} = 1`;
  const owner = stranger(`(n - 1) / ${CLUB_SIZE} * ${CLUB_SIZE}`);
  copy("clubs", { id: "c.id", owner_id: "c.id", size: String(CLUB_SIZE) }, ofOwners("clubs"));
  copy("leagues", { id: "c.id", club_id: "c.id" }, ofOwners("leagues"));
  client.exec(`insert into club_members (club_id, user_id, joined_at) select ${owner}, id, n from newcomers where n > 0;
    insert into league_entrants (league_id, user_id, position, has_left)
      select ${owner}, id, (n - 1) % ${CLUB_SIZE}, false from newcomers where n > 0;
    insert into club_games select case when n % 10 = 0 then '${club}' else ${owner} end, id, n from copies;
    commit`);

  const result = client
    .prepare(`select id from copies where first = ${idOf("Ann")} order by n desc limit 1`)
    .pluck()
    .get() as string;
  client.close();
  return { game, result: `/games/${result}`, club: `/clubs/${club}`, league: `/clubs/${club}/leagues/1` };
}
