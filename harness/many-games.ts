import { setTimeout as sleep } from "node:timers/promises";
import { HttpPlayer, playOut } from "./http-player";
import type { ServerProcess } from "./server-process";
import type { Layout, PlainSql } from "./plain-sql";

const PLAYED = 2;

/** Leaves the server running, and gives the path of one of the games. */
export async function playSome(server: ServerProcess): Promise<string> {
  await server.start();
  const [first, second] = [
    await new HttpPlayer(server.url).signUp("First"),
    await new HttpPlayer(server.url).signUp("Second"),
  ];
  let game = "";
  for (let count = 0; count < PLAYED; count++) {
    game = await first.createGame({ players: "2" });
    await second.submit(game, "Join game");
    await second.submit(game, "Send", { text: "Good luck!" });
    await playOut(game, [first, second]);
  }
  while (!(await first.page("/players/First/history.csv")).includes(game.slice(-20))) await sleep(100);
  return game;
}

/** Copies the games that were played, with their moves, talk and statistics, over one player for every ten games. */
export async function multiply(sql: PlainSql, games: number): Promise<Layout> {
  const layout = await sql.layout();
  /** Inserts rows of `table` again, once for each of `each` that they match, with some columns changed. */
  const copy = (
    table: string,
    changes: Readonly<Record<string, string>>,
    each: string,
    match: string,
  ): string => {
    const columns = layout[table] ?? [];
    return `insert into ${table} ("${columns.join('", "')}")
      select ${columns.map((name) => changes[name] ?? `t."${name}"`).join()} from ${each} c cross join ${table} t where ${match};`;
  };
  const id = (number: string): string => `'copy' || cast(1000000000000000 + ${number} as text)`;
  const first = "(select id from users where name = 'First')";
  const user_id = `case when t.user_id = ${first} then c.one else c.other end`;
  const ofGame = (table: string, changes = {}): string =>
    copy(table, { game_id: "c.id", ...changes }, "copies", "t.game_id = c.original");
  const ofPlayer = (table: string): string =>
    copy(table, { user_id: "c.id" }, "newcomers", `t.user_id = ${first}`);

  await sql.run(`begin;
    create temp table numbers as with recursive up(n) as (select 1 union all select n + 1 from up where n < ${games}) select n from up;
    create temp table newcomers as select n, ${id("n")} as id from numbers where n <= ${games / 10};
    create temp table copies as select n, ${id("n * 2654435761 % 4294967296")} as id,
      (select game_id from tally_order where position = 1 + n % ${PLAYED}) as original,
      ${id(`1 + n * 7 % ${games / 10}`)} as one, ${id(`1 + (n * 7 + 1 + n / 1000 % 50) % ${games / 10}`)} as other
      from numbers where n > ${PLAYED} order by 2;
    ${copy("users", { id: "c.id", name: "'Player ' || n", name_key: "'player ' || n", loose_name: "'player ' || n" }, "newcomers", "t.name = 'First'")}
    ${copy("games", { id: "c.id", host_id: "c.one" }, "copies", "t.id = c.original")}
    ${ofGame("seats", { user_id })} ${ofGame("moves")} ${ofGame("messages", { user_id })} ${ofGame("results", { user_id, position: "n" })}
    ${["summaries", "ratings", "bests"].map(ofPlayer).join("")}
    commit`);
  return layout;
}
