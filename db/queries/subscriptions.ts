import { and, eq, getTableColumns, gt, or } from "drizzle-orm";
import type { Database, Tables } from "../engine/database";

export type Subscription = Tables["subscriptions"]["$inferSelect"];

export interface SubscriptionQueries {
  /** Replaces the session's earlier subscription, and takes the endpoint over from whoever used the device before. */
  readonly save: (subscription: Subscription) => Promise<void>;
  readonly ofUser: (userId: string, now: number) => Promise<Subscription[]>;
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
        .where(and(eq(sessions.userId, userId), gt(sessions.expiresAt, now))),
    removeForSession: async (id) => {
      await orm.delete(subscriptions).where(eq(sessionId, id));
    },
  };
}
