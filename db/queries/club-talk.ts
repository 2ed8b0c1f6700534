import { and, desc, eq, gt, lt, notInArray, sql } from "drizzle-orm";
import type { Database, Tables } from "@/db/engine/database";
import { changingClub, type Club } from "./clubs";
import { lookOf } from "./look";
import { prepare } from "./prepare";
import { type Receipt, receiptSteps } from "./receipts";
import type { SignedMessage } from "./talk";

type ClubMessage = Tables["clubMessages"]["$inferSelect"];

export function clubTalkQueries(database: Database) {
  const { orm, batch } = database;
  const { blocks, clubs, clubMembers, clubMessages, users } = database.tables;
  const { clubId, number, userId, text, at } = clubMessages;
  const reader = sql.placeholder("readerId");
  const blocked = orm.select({ id: blocks.blockedId }).from(blocks).where(eq(blocks.userId, reader));
  const selectTalk = prepare(
    "club_talk",
    orm
      .select({ version: number, text, at, userId, ...lookOf(users) })
      .from(clubMessages)
      .innerJoin(users, eq(users.id, userId))
      .where(
        and(
          eq(clubId, sql.placeholder("clubId")),
          gt(number, sql.placeholder("after")),
          notInArray(userId, blocked),
        ),
      )
      .orderBy(desc(number))
      .limit(sql.placeholder("limit")),
  );

  return {
    /** Newest first, without those from people whom the reader has blocked. */
    latest: (clubId: string, readerId: string, limit: number, after = 0): Promise<SignedMessage[]> =>
      selectTalk.execute({ clubId, readerId, limit, after }),

    /** False when somebody else has said something since the club was loaded. */
    add: (
      club: Club,
      message: Pick<ClubMessage, "userId" | "text" | "at">,
      receipt?: Receipt,
    ): Promise<boolean> =>
      batch([
        changingClub(database, club, { said: club.said + 1 }, eq(clubs.said, club.said)),
        orm.insert(clubMessages).values({ ...message, clubId: club.id, number: club.said + 1 }),
        ...receiptSteps(database, receipt),
      ]),

    markRead: async ({ id, said }: Club, readerId: string): Promise<void> => {
      await orm
        .update(clubMembers)
        .set({ readUpTo: said })
        .where(
          and(eq(clubMembers.clubId, id), eq(clubMembers.userId, readerId), lt(clubMembers.readUpTo, said)),
        );
    },

    messagesBy: (id: string): Promise<Pick<ClubMessage, "clubId" | "text" | "at">[]> =>
      orm.select({ clubId, text, at }).from(clubMessages).where(eq(userId, id)).orderBy(at),
  };
}
