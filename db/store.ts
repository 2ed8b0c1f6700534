import { randomBytes, randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import type { Database } from "./engine/database";
import { changeQueries, type ChangeQueries } from "./queries/changes";
import { clubBoardQueries, type ClubBoardQueries } from "./queries/club-boards";
import { clubQueries, type ClubQueries } from "./queries/clubs";
import { dailyQueries, type DailyQueries } from "./queries/daily";
import { gameQueries, type GameQueries } from "./queries/games";
import { guestQueries, type GuestQueries } from "./queries/guests";
import { happeningQueries, type HappeningQueries } from "./queries/happenings";
import { holidayQueries, type HolidayQueries } from "./queries/holidays";
import { identityQueries, type IdentityQueries } from "./queries/identities";
import { jobQueries, type JobQueries } from "./queries/jobs";
import { leagueQueries, type LeagueQueries } from "./queries/leagues";
import { listQueries, type ListQueries } from "./queries/lists";
import { measureQueries, type MeasureQueries } from "./queries/measures";
import { reportQueries, type ReportQueries } from "./queries/reports";
import { sessionQueries, type SessionQueries } from "./queries/sessions";
import { socialQueries, type SocialQueries } from "./queries/social";
import { statsQueries, type StatsQueries } from "./queries/stats";
import { subscriptionQueries, type SubscriptionQueries } from "./queries/subscriptions";
import { tallyQueries, type TallyQueries } from "./queries/tally";
import { throttleQueries, type ThrottleQueries } from "./queries/throttles";
import { upkeepQueries, type UpkeepQueries } from "./queries/upkeep";
import { userQueries, type UserQueries } from "./queries/users";

/** All that use cases may ask of storage. Every write is atomic, so none of them holds a transaction. */
export interface Store {
  readonly users: UserQueries;
  readonly identities: IdentityQueries;
  readonly guests: GuestQueries;
  readonly holidays: HolidayQueries;
  readonly reports: ReportQueries;
  readonly measures: MeasureQueries;
  readonly sessions: SessionQueries;
  readonly throttles: ThrottleQueries;
  readonly games: GameQueries;
  readonly changes: ChangeQueries;
  readonly daily: DailyQueries;
  readonly happenings: HappeningQueries;
  readonly lists: ListQueries;
  readonly social: SocialQueries;
  readonly clubs: ClubQueries;
  readonly clubBoards: ClubBoardQueries;
  readonly leagues: LeagueQueries;
  readonly subscriptions: SubscriptionQueries;
  readonly jobs: JobQueries;
  readonly stats: StatsQueries;
  readonly tally: TallyQueries;
  readonly upkeep: UpkeepQueries;
  /** Calls the listener after each batch that this process writes, so that nothing need wait to find it by asking. */
  readonly onWrite: (listener: () => void) => void;
  /** Rejects when the database does not answer, or would take no write. */
  readonly ping: () => Promise<void>;
  /** Writes more than a move does, and takes it back. Only a real write shows that the disk is full. */
  readonly tryWriting: () => Promise<void>;
}

const PROBE_BYTES = 65_536;

export function createStore(engine: Database): Store {
  const listeners: (() => void)[] = [];
  const database: Database = {
    ...engine,
    batch: async (steps) => {
      const isWritten = await engine.batch(steps);
      if (isWritten) for (const listener of listeners) listener();
      return isWritten;
    },
  };
  const { orm, tables } = database;
  const tally = tallyQueries(database);
  return {
    users: userQueries(database),
    identities: identityQueries(database),
    guests: guestQueries(database, tally),
    holidays: holidayQueries(database),
    reports: reportQueries(database),
    measures: measureQueries(database),
    sessions: sessionQueries(database),
    throttles: throttleQueries(database),
    games: gameQueries(database),
    changes: changeQueries(database),
    daily: dailyQueries(database),
    happenings: happeningQueries(database),
    lists: listQueries(database),
    social: socialQueries(database),
    clubs: clubQueries(database),
    clubBoards: clubBoardQueries(database),
    leagues: leagueQueries(database),
    subscriptions: subscriptionQueries(database),
    jobs: jobQueries(database),
    stats: statsQueries(database),
    tally,
    upkeep: upkeepQueries(database),
    onWrite: (listener) => void listeners.push(listener),
    tryWriting: async () => {
      const key = `probe ${randomUUID()}`;
      const payload = randomBytes(PROBE_BYTES / 2).toString("hex");
      await engine.batch([
        orm.insert(tables.jobs).values({ key, kind: "probe", batch: key, payload, runAt: 0 }),
        orm.delete(tables.jobs).where(eq(tables.jobs.key, key)),
      ]);
    },
    ping: async () => {
      await orm
        .update(tables.marks)
        .set({ value: 0 })
        .where(sql`1 = 0`);
    },
  };
}
