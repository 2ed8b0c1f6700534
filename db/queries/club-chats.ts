import { and, eq } from "drizzle-orm";
import type { Database, Tables } from "@/db/engine/database";
import { type ClubNews, newsSteps } from "./club-notices";
import { changingClub, type Club } from "./clubs";
import { jobSteps, type NewJob } from "./jobs";

export type ClubChat = Tables["clubChats"]["$inferSelect"];

export function clubChatQueries(database: Database) {
  const { orm, batch } = database;
  const { clubChats } = database.tables;

  return {
    of: async (clubId: string): Promise<ClubChat | undefined> =>
      (await orm.select().from(clubChats).where(eq(clubChats.clubId, clubId)))[0],

    save: (club: Club, chat: ClubChat, jobs: readonly NewJob[]): Promise<boolean> =>
      batch([
        changingClub(database, club),
        orm.insert(clubChats).values(chat).onConflictDoUpdate({ target: clubChats.clubId, set: chat }),
        ...jobSteps(database, jobs),
      ]),

    remove: (club: Club): Promise<boolean> =>
      batch([changingClub(database, club), orm.delete(clubChats).where(eq(clubChats.clubId, club.id))]),

    /** Unless the owner has given another address meanwhile. */
    markGone: async ({ clubId, address }: ClubChat, news: ClubNews): Promise<void> => {
      const isSame = and(
        eq(clubChats.clubId, clubId),
        eq(clubChats.address, address),
        eq(clubChats.isGone, false),
      );
      await batch([
        { guard: orm.update(clubChats).set({ isGone: true }).where(isSame) },
        ...newsSteps(database, news),
      ]);
    },
  };
}
