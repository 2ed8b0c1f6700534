import { join } from "node:path";
import { expect } from "@playwright/test";
import { readMigrations } from "@/db/engine/migrations";
import { openPostgres } from "@/db/postgres/open";
import { gameRow, seatRows } from "@/db/queries/game-rows";
import { openSqlite } from "@/db/sqlite/open";
import { createStore } from "@/db/store";
import { verifyRecord } from "@/lib/core/fairness/verify";
import type { Game } from "@/lib/core/game/game";
import { isOver } from "@/lib/core/rules/state";
import { recordOf } from "@/lib/game-views/record";
import type { Environment } from "../server-process";

/** For reading an installation's tables directly. */
export async function openDatabase({ DATA_DIR = "", DATABASE_URL }: Environment) {
  return DATABASE_URL
    ? await openPostgres(DATABASE_URL, readMigrations(".", "postgres"))
    : openSqlite(join(DATA_DIR, "mini-dice.db"), readMigrations(".", "sqlite"));
}

/** Every game of an installation, having checked that each replays to what is stored and that the finished ones verify. */
export async function soundGames(settings: Environment) {
  const database = await openDatabase(settings);
  const { orm, tables } = database;
  const store = createStore(database);
  const seats = await orm.select().from(tables.seats).orderBy(tables.seats.seat);
  const moves = await orm.select().from(tables.moves);
  const games = new Map<string, Game>();
  for (const row of await orm.select().from(tables.games)) {
    const game = (await store.games.load(row.id))!;
    expect({ ...gameRow(game), changedAt: row.changedAt }).toEqual(row);
    expect(seatRows(game)).toEqual(seats.filter(({ gameId }) => gameId === row.id));
    expect(moves.filter(({ gameId }) => gameId === row.id)).toHaveLength(game.log.length);
    expect(game.status === "finished").toBe(isOver(game.state));
    if (game.status === "finished")
      expect(verifyRecord(recordOf(game, undefined, Infinity)).problem).toBeUndefined();
    games.set(`/games/${row.id}`, game);
  }
  await database.close();
  return games;
}
