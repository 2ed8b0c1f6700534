import { and, eq, gt, sql } from "drizzle-orm";
import type { Database } from "../engine/database";
import { prepare } from "./prepare";

export interface SessionUser {
  readonly id: string;
  readonly name: string;
  readonly timeZone: string;
}

export interface SessionQueries {
  readonly create: (id: string, userId: string, expiresAt: number) => Promise<void>;
  readonly userOf: (id: string, now: number) => Promise<SessionUser | undefined>;
  readonly remove: (id: string) => Promise<void>;
}

export function sessionQueries({ orm, tables: { sessions, users } }: Database): SessionQueries {
  const userOf = prepare(
    "session_user",
    orm
      .select({ id: users.id, name: users.name, timeZone: users.timeZone })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .where(and(eq(sessions.id, sql.placeholder("id")), gt(sessions.expiresAt, sql.placeholder("now")))),
  );
  return {
    create: async (id, userId, expiresAt) => {
      await orm.insert(sessions).values({ id, userId, expiresAt });
    },
    userOf: async (id, now) => {
      const [user] = await userOf.execute({ id, now });
      return user?.name ? { ...user, name: user.name } : undefined;
    },
    remove: async (id) => {
      await orm.delete(sessions).where(eq(sessions.id, id));
    },
  };
}
