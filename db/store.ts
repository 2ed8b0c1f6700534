import { randomBytes, randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import type { Database } from "./engine/database";
import { blockQueries } from "./queries/blocks";
import { censusQueries } from "./queries/census";
import { changeQueries } from "./queries/changes";
import { clubBoardQueries } from "./queries/club-boards";
import { clubChatQueries } from "./queries/club-chats";
import { clubNoticeQueries } from "./queries/club-notices";
import { clubTalkQueries } from "./queries/club-talk";
import { clubTallyQueries } from "./queries/club-tallies";
import { clubQueries } from "./queries/clubs";
import { credentialQueries } from "./queries/credentials";
import { dailyQueries } from "./queries/daily";
import { deletionQueries } from "./queries/deletion";
import { doorQueries } from "./queries/door";
import { gameQueries } from "./queries/games";
import { guestQueries } from "./queries/guests";
import { happeningQueries } from "./queries/happenings";
import { holidayQueries } from "./queries/holidays";
import { identityQueries } from "./queries/identities";
import { jobQueries } from "./queries/jobs";
import { leagueQueries } from "./queries/leagues";
import { listQueries } from "./queries/lists";
import { ownerQueries } from "./queries/owners";
import { pairingQueries } from "./queries/pairing";
import { practiceQueries } from "./queries/practice";
import { sanctionQueries } from "./queries/sanctions";
import { receiptQueries } from "./queries/receipts";
import { reportQueries } from "./queries/reports";
import { screenCodeQueries } from "./queries/screen-codes";
import { serverTextQueries } from "./queries/server-texts";
import { sessionQueries } from "./queries/sessions";
import { statsQueries } from "./queries/stats";
import { subscriptionQueries } from "./queries/subscriptions";
import { talkQueries } from "./queries/talk";
import { tallyQueries } from "./queries/tally";
import { throttleQueries } from "./queries/throttles";
import { upkeepQueries } from "./queries/upkeep";
import { userQueries } from "./queries/users";

/** All that use cases may ask of storage. Every write is atomic, so none of them holds a transaction. */
export type Store = Readonly<ReturnType<typeof createStore>>;

const PROBE_BYTES = 65_536;

export function createStore(engine: Database) {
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
    credentials: credentialQueries(database),
    deletion: deletionQueries(database),
    identities: identityQueries(database),
    guests: guestQueries(database, tally),
    holidays: holidayQueries(database),
    reports: reportQueries(database),
    sanctions: sanctionQueries(database),
    sessions: sessionQueries(database),
    throttles: throttleQueries(database),
    receipts: receiptQueries(database),
    games: gameQueries(database),
    changes: changeQueries(database),
    daily: dailyQueries(database),
    happenings: happeningQueries(database),
    lists: listQueries(database),
    talk: talkQueries(database),
    blocks: blockQueries(database),
    clubs: clubQueries(database),
    clubBoards: clubBoardQueries(database),
    clubTallies: clubTallyQueries(database),
    clubTalk: clubTalkQueries(database),
    clubNotices: clubNoticeQueries(database),
    clubChats: clubChatQueries(database),
    door: doorQueries(database),
    screenCodes: screenCodeQueries(database),
    leagues: leagueQueries(database),
    pairing: pairingQueries(database),
    practice: practiceQueries(database),
    subscriptions: subscriptionQueries(database),
    jobs: jobQueries(database),
    stats: statsQueries(database),
    tally,
    upkeep: upkeepQueries(database),
    owners: ownerQueries(database),
    census: censusQueries(database),
    serverTexts: serverTextQueries(database),
    sizeInBytes: engine.sizeInBytes,
    /** Calls the listener after each batch that this process writes, so that nothing need wait to find it by asking. */
    onWrite: (listener: () => void): void => void listeners.push(listener),
    /** Writes more than a move does, and takes it back. Only a real write shows that the disk is full. */
    tryWriting: async (): Promise<void> => {
      const key = `probe ${randomUUID()}`;
      const payload = randomBytes(PROBE_BYTES / 2).toString("hex");
      await engine.batch([
        orm.insert(tables.jobs).values({ key, kind: "probe", batch: key, payload, runAt: 0 }),
        orm.delete(tables.jobs).where(eq(tables.jobs.key, key)),
      ]);
    },
    /** Rejects when the database does not answer, or would take no write. */
    ping: async (): Promise<void> => {
      await orm
        .update(tables.marks)
        .set({ value: 0 })
        .where(sql`1 = 0`);
    },
  };
}
