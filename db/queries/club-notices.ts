import { and, desc, eq, sql } from "drizzle-orm";
import type { BatchStep, Database, Tables } from "@/db/engine/database";
import { jobSteps, type NewJob } from "./jobs";
import { lookOf, type Person } from "./look";
import { prepare } from "./prepare";

export type ClubNotice = Tables["clubNotices"]["$inferSelect"];

/** What members are told of a change to their club, and the jobs that carry it further. */
export interface ClubNews {
  readonly notices: readonly ClubNotice[];
  readonly jobs: readonly NewJob[];
}

export const NO_NEWS: ClubNews = { notices: [], jobs: [] };

/** For writing it in the same batch as its cause. */
export function newsSteps(database: Database, { notices, jobs }: ClubNews): BatchStep[] {
  const { clubNotices } = database.tables;
  const replacing = {
    target: [clubNotices.userId, clubNotices.clubId, clubNotices.kind],
    set: { about: sql`excluded.about`, at: sql`excluded.at` },
  };
  return [
    ...(notices.length > 0
      ? [
          database.orm
            .insert(clubNotices)
            .values([...notices])
            .onConflictDoUpdate(replacing),
        ]
      : []),
    ...jobSteps(database, jobs),
  ];
}

export function clubNoticeQueries({ orm, tables: { clubNotices, clubs, users } }: Database) {
  const { userId, clubId, kind, about, at } = clubNotices;
  const select = prepare(
    "club_notices",
    orm
      .select({ userId, clubId, kind, about, at, club: clubs.name })
      .from(clubNotices)
      .innerJoin(clubs, eq(clubs.id, clubId))
      .where(eq(userId, sql.placeholder("userId")))
      .orderBy(desc(at), kind),
  );

  const selectInvited = prepare(
    "club_invited",
    orm
      .select({ userId, ...lookOf(users), isPrivate: users.isPrivate })
      .from(clubNotices)
      .innerJoin(users, eq(users.id, userId))
      .where(and(eq(clubId, sql.placeholder("clubId")), eq(kind, "invited")))
      .orderBy(userId),
  );

  return {
    /** Those who are asked to join a club, and have not answered. */
    invited: (clubId: string): Promise<Person[]> => selectInvited.execute({ clubId }),

    /** Newest first. */
    ofUser: (userId: string): Promise<(ClubNotice & { club: string })[]> => select.execute({ userId }),

    remove: async (notice: Pick<ClubNotice, "userId" | "clubId" | "kind">): Promise<void> => {
      await orm
        .delete(clubNotices)
        .where(and(eq(userId, notice.userId), eq(clubId, notice.clubId), eq(kind, notice.kind)));
    },
  };
}
