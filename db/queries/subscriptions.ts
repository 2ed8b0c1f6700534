import { and, eq, getTableColumns, gt, ne, or } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";

export type Subscription = Tables["subscriptions"]["$inferSelect"];

export interface SubscriptionQueries {
  /** Replaces the session's earlier subscription, and takes the endpoint over from whoever used the device before. */
  readonly save: (subscription: Subscription) => Promise<void>;
  readonly ofUser: (userId: string, now: number) => Promise<Subscription[]>;
  /** Nothing more is sent to the endpoint. Its row stays, without keys, to say that the device had asked for alerts. */
  readonly lapse: (endpoint: string) => Promise<void>;
  /** Be it a lapsed one. */
  readonly ofSession: (sessionId: string) => Promise<Subscription | undefined>;
  readonly move: (fromSessionId: string, toSessionId: string) => Promise<void>;
  readonly removeForSession: (sessionId: string) => Promise<void>;
}

export function subscriptionQueries({
  orm,
  tables: { subscriptions, sessions },
  batch,
}: Database): SubscriptionQueries {
  const { endpoint, sessionId } = subscriptions;
  return {
    save: async (subscription) => {
      await batch([
        orm
          .delete(subscriptions)
          .where(or(eq(endpoint, subscription.endpoint), eq(sessionId, subscription.sessionId))),
        orm.insert(subscriptions).values(subscription).onConflictDoNothing(),
      ]);
    },
    ofUser: (userId, now) =>
      orm
        .select(getTableColumns(subscriptions))
        .from(sessions)
        .innerJoin(subscriptions, eq(sessionId, sessions.id))
        .where(and(eq(sessions.userId, userId), gt(sessions.expiresAt, now), ne(subscriptions.auth, ""))),
    lapse: async (ended) => {
      await orm.update(subscriptions).set({ p256dh: "", auth: "" }).where(eq(endpoint, ended));
    },
    ofSession: async (id) => (await orm.select().from(subscriptions).where(eq(sessionId, id)))[0],
    move: async (from, to) => {
      await orm.update(subscriptions).set({ sessionId: to }).where(eq(sessionId, from));
    },
    removeForSession: async (id) => {
      await orm.delete(subscriptions).where(eq(sessionId, id));
    },
  };
}
