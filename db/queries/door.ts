import { and, eq, getTableColumns, gt, isNotNull, isNull, lte, or, sql } from "drizzle-orm";
import type { BatchStep, Database, Tables } from "@/db/engine/database";
import { touchGamesStep } from "./game-writes";
import { jobSteps, type NewJob } from "./jobs";
import { prepare } from "./prepare";
import { type Receipt, receiptSteps } from "./receipts";

export type DoorRequest = Tables["doorRequests"]["$inferSelect"];

/** With the name of the club, if it is at a club's door. */
export type WaitingRequest = DoorRequest & { readonly club: string | null };

export function doorQueries(database: Database) {
  const { orm, batch } = database;
  const { doorRequests: requests, games, clubs } = database.tables;
  const me = sql.placeholder("userId");
  const selectOwn = prepare(
    "own_request",
    orm
      .select()
      .from(requests)
      .where(and(eq(requests.placeId, sql.placeholder("placeId")), eq(requests.askerId, me))),
  );
  const selectWaiting = prepare(
    "waiting_requests",
    orm
      .select({ ...getTableColumns(requests), club: clubs.name })
      .from(requests)
      .leftJoin(games, and(eq(games.id, requests.placeId), isNull(games.endedAt)))
      .leftJoin(clubs, eq(clubs.id, requests.placeId))
      .where(
        and(
          eq(requests.isRefused, false),
          gt(requests.at, sql.placeholder("since")),
          isNotNull(sql`coalesce(${games.id}, ${clubs.id})`),
          or(
            eq(games.hostId, me),
            eq(clubs.ownerId, me),
            and(eq(requests.standInId, me), lte(requests.at, sql.placeholder("standInBy"))),
          ),
        ),
      )
      .orderBy(requests.at, requests.id),
  );
  // A table's pages hear of the door by its version. A club has no game of its id, and its pages ask by themselves.
  const touching = (placeId: string): BatchStep => touchGamesStep(database, eq(games.id, placeId));

  return {
    own: async (placeId: string, userId: string): Promise<DoorRequest | undefined> =>
      (await selectOwn.execute({ placeId, userId }))[0],

    /** Those made since a time that a user may answer, oldest first. As a stand-in, only those made by `standInBy`. */
    waitingFor: (userId: string, since: number, standInBy: number): Promise<WaitingRequest[]> =>
      selectWaiting.execute({ userId, since, standInBy }),

    /** Who has claimed a guest since a time, and not been refused. */
    claimant: async (placeId: string, guestId: string, since: number): Promise<string | undefined> =>
      (
        await orm
          .select()
          .from(requests)
          .where(and(eq(requests.placeId, placeId), eq(requests.guestId, guestId), gt(requests.at, since)))
      )[0]?.askerId,

    /** Replaces the asker's earlier one. False when somebody else has claimed the same guest since that time. */
    add: (request: DoorRequest, since: number, jobs: readonly NewJob[]): Promise<boolean> => {
      const isHere = eq(requests.placeId, request.placeId);
      return batch([
        touching(request.placeId),
        orm
          .update(requests)
          .set({ guestId: null })
          .where(and(isHere, lte(requests.at, since))),
        orm.delete(requests).where(and(isHere, eq(requests.askerId, request.askerId))),
        { guard: orm.insert(requests).values(request).onConflictDoNothing() },
        ...jobSteps(database, jobs),
      ]);
    },

    /** A refused one stays, for its asker to read. False when it is gone. */
    settle: ({ id, placeId }: DoorRequest, how: "remove" | "refuse", receipt?: Receipt): Promise<boolean> =>
      batch([
        touching(placeId),
        {
          guard:
            how === "remove"
              ? orm.delete(requests).where(eq(requests.id, id))
              : orm.update(requests).set({ isRefused: true, guestId: null }).where(eq(requests.id, id)),
        },
        ...receiptSteps(database, receipt),
      ]),
  };
}
