import { expect, test } from "vitest";
import { testDatabase } from "@/harness/unit/database";
import { readMigrations } from "./engine/migrations";
import { createStore } from "./store";

const ROWS = [
  `insert into users (id, created_at) values ('ann', 1), ('bob', 1)`,
  `insert into leagues (id, club_id, number, status, version, rules, deadline_days, rounds, round, champion_id, ended_at)
    values ('league', 'club', 1, 'finished', 1, 'classic', 1, '[]', 0, 'bob', 1)`,
  `insert into league_entrants values ('league', 'ann', 0, false), ('league', 'bob', 1, false)`,
];

test("a title that was won before titles could be shared stands, and stays with one player", async () => {
  const { connect } = await testDatabase();
  const engine = process.env.TEST_ENGINE === "postgres" ? "postgres" : "sqlite";
  const released = readMigrations(".", engine).slice(0, 6);
  await connect([...released.slice(0, -1), [...released[5], ...ROWS]]);
  const { leagues } = createStore(await connect());
  expect((await leagues.load("league")).championIds).toEqual(["bob"]);
});
