import type { Query } from "drizzle-orm";
import type { BaseSQLiteDatabase } from "drizzle-orm/sqlite-core";
import type * as schema from "../schema/sqlite";

export type Tables = typeof schema;
export type Orm = Pick<BaseSQLiteDatabase<"async", unknown>, "select" | "insert" | "update" | "delete">;

interface Statement {
  toSQL(): Query;
}

/** A statement of a batch. A guard that changes no row undoes the whole batch. */
export type BatchStep = Statement | { readonly guard: Statement };

/** What a database engine provides. Queries are written once, against this. */
export interface Database {
  readonly orm: Orm;
  readonly tables: Tables;
  /** Runs the steps atomically. False means that a guard failed and nothing was written. */
  readonly batch: (steps: readonly BatchStep[]) => Promise<boolean>;
  /** One long transaction that sees no later writes. Only for operators' commands, which have the connection to themselves. */
  readonly atOneMoment: <T>(work: (orm: Orm) => Promise<T>) => Promise<T>;
  readonly sizeInBytes: () => Promise<number>;
  readonly close: () => Promise<void>;
}

export function compile(step: BatchStep): Query & { readonly isGuard: boolean } {
  return "guard" in step ? { ...step.guard.toSQL(), isGuard: true } : { ...step.toSQL(), isGuard: false };
}
