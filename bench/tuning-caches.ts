import { join } from "node:path";
import { eq, sql } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { dayAt } from "@/lib/core/game/day";
import { english } from "@/lib/words/words";
import { sessionCookie, sessionsInCookies } from "@/server/cookies";
import { DATABASE_FILE } from "@/server/data-files";
import { openSqliteFile } from "@/server/installation";
import { stageClub } from "./clubs";
import { quantile } from "./measure";
import { folder, inData, typicalGame } from "./stage";

type Work = () => unknown;

const ROUNDS = 7;
const ROUND_MS = 60;

/** In microseconds of CPU for one call. */
async function costOf(work: Work): Promise<number> {
  const [before, until] = [process.cpuUsage(), performance.now() + ROUND_MS];
  let calls = 0;
  for (; performance.now() < until; calls++) await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / calls;
}

async function gainOf(tuned: Work, untuned: Work): Promise<Record<string, number>> {
  const withIt: number[] = [];
  const without: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    withIt.push(await costOf(tuned));
    without.push(await costOf(untuned));
  }
  const [fast, slow] = [quantile(withIt, 0.5), quantile(without, 0.5)];
  return { "with µs": +fast.toFixed(1), "without µs": +slow.toFixed(1), "×": +(slow / fast).toFixed(1) };
}

/** Against the same work while every cache that is read through this method misses. */
function gainOfCache(method: "get" | "memo", work: Work): Promise<Record<string, number>> {
  const read = Reflect.get(LRUCache.prototype, method) as (key: string) => unknown;
  function miss(this: LRUCache<string, object>, key: string): unknown {
    this.delete(key);
    return read.call(this, key);
  }
  return gainOf(work, async () => {
    Reflect.set(LRUCache.prototype, method, miss);
    await work();
    Reflect.set(LRUCache.prototype, method, read);
  });
}

export async function caches(): Promise<void> {
  const DATA_DIR = folder();
  const clubId = await stageClub(DATA_DIR, 200);
  const { orm, tables, close } = openSqliteFile(join(DATA_DIR, DATABASE_FILE));
  const prepared = orm
    .select()
    .from(tables.users)
    .where(eq(tables.users.id, sql.placeholder("id")))
    .prepare();

  await inData(DATA_DIR, async (context) => {
    const { store } = context;
    const gameId = (await typicalGame(context)).replace("/games/", "");
    const [club, today] = [await store.clubs.byId(clubId), dayAt(context.now())];
    if (!club) throw new Error("The club was not staged");
    const origin = "http://dice.test";
    const { name, value } = await sessionCookie(context, origin, "session");
    console.table({
      "session cookies": await gainOfCache("get", () =>
        sessionsInCookies(context, origin, { [name]: value }),
      ),
      "replayed games": await gainOfCache("get", () => store.games.load(gameId)),
      "a club's sums": await gainOfCache("get", () => store.clubBoards.bestDays(club, today - 30, today - 2)),
      "date formatters": await gainOfCache("get", () => english.inTimeZone(0, "moment")),
      "number formatters": await gainOfCache("get", () => english.decimal(1.5)),
      "list formatters": await gainOfCache("get", () => english.listOf(["Ann", "Bob"])),
      "SQLite statements": await gainOfCache("memo", () => store.games.load(gameId)),
      "prepared queries": await gainOf(
        () => prepared.execute({ id: "" }),
        () => orm.select().from(tables.users).where(eq(tables.users.id, "")),
      ),
    });
  }).finally(close);
}
