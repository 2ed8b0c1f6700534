import { and, eq, gt, lte, sql } from "drizzle-orm";
import type { Database, BatchStep, Tables } from "../engine/database";
import { prepare } from "./prepare";

export type Receipt = Tables["receipts"]["$inferSelect"] & { readonly at: number };

/** Fails the batch if a receipt with that key still stands. */
export function receiptSteps(
  { orm, tables: { receipts } }: Database,
  receipt: Receipt | undefined,
): BatchStep[] {
  if (!receipt) return [];
  const { at, ...row } = receipt;
  const ifExpired = { target: receipts.key, set: row, setWhere: lte(receipts.expiresAt, at) };
  return [{ guard: orm.insert(receipts).values(row).onConflictDoUpdate(ifExpired) }];
}

export function receiptQueries({ orm, tables: { receipts } }: Database) {
  const select = prepare(
    "receipt",
    orm
      .select()
      .from(receipts)
      .where(and(eq(receipts.key, sql.placeholder("key")), gt(receipts.expiresAt, sql.placeholder("now")))),
  );
  return {
    subjectOf: async (key: string, now: number): Promise<string | undefined> =>
      (await select.execute({ key, now }))[0]?.subjectId,
  };
}
