import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { drive, seatAll } from "@/harness/drive";
import { tick } from "@/lib/workflows/tick";
import { DATABASE_FILE } from "@/server/installation";
import { enrolAll, inData, typicalGame } from "./stage";

const PLAYED = 20;

/**
 * An installation with this many finished two-player games. Twenty are played through the real code. The rest
 * are copies of their rows, moves and statistics included, spread over one player for every ten games. Ann
 * has 500 of them and Bob 5,000. Gives the path of a game in progress.
 */
export async function fillHistory(dataDir: string, games: number): Promise<string> {
  const game = await inData(dataDir, async (context) => {
    const players = await enrolAll(context, ["First", "Second"]);
    for (let count = 0; count < PLAYED; count++)
      await drive(context, await seatAll(context, players), players, () => "steady");
    await tick(context);
    return typicalGame(context);
  });

  const client = new Sqlite(join(dataDir, DATABASE_FILE));
  /** Inserts rows of `table` again, as `t` in the query, with some columns changed. */
  const copy = (table: string, changes: Readonly<Record<string, string>>, from: string): void => {
    const columns = (client.pragma(`table_info(${table})`) as { name: string }[]).map(
      ({ name }) => changes[name] ?? `t."${name}"`,
    );
    client.exec(`insert into ${table} select ${columns.join(", ")} from ${from}`);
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
    `insert into rivals select first, 'mini-dice', 'all', second, count(*), count(*) / 2, count(*) / 3 from copies group by first, second; commit`,
  );
  client.close();
  return game;
}
