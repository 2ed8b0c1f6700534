import { and, eq, getTableColumns, gt, ne, or } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";

export type Subscription = Tables["subscriptions"]["$inferSelect"];

export function subscriptionQueries({ orm, tables: { subscriptions, sessions }, batch }: Database) {
  const { endpoint, sessionId } = subscriptions;
  return {
    /** Replaces the session's earlier subscription, and takes the endpoint over from whoever used the device before. */
    save: async (subscription: Subscription): Promise<void> => {
      await batch([
        orm
          .delete(subscriptions)
          .where(or(eq(endpoint, subscription.endpoint), eq(sessionId, subscription.sessionId))),
        orm.insert(subscriptions).values(subscription).onConflictDoNothing(),
      ]);
    },
    ofUser: (userId: string, now: number): Promise<Subscription[]> =>
      orm
        .select(getTableColumns(subscriptions))
        .from(sessions)
        .innerJoin(subscriptions, eq(sessionId, sessions.id))
        .where(and(eq(sessions.userId, userId), gt(sessions.expiresAt, now), ne(subscriptions.auth, ""))),
    /** Nothing more is sent to the endpoint. Its row stays, without keys, to say that the device had asked for alerts. */
    lapse: async (ended: string): Promise<void> => {
      await orm.update(subscriptions).set({ p256dh: "", auth: "" }).where(eq(endpoint, ended));
    },
    /** Be it a lapsed one. */
    ofSession: async (id: string): Promise<Subscription | undefined> =>
      (await orm.select().from(subscriptions).where(eq(sessionId, id)))[0],
    move: async (from: string, to: string): Promise<void> => {
      await orm.update(subscriptions).set({ sessionId: to }).where(eq(sessionId, from));
    },
    removeForSession: async (id: string): Promise<void> => {
      await orm.delete(subscriptions).where(eq(sessionId, id));
    },
  };
}
