import { bigint, index, integer, json, pgTable, text } from "drizzle-orm/pg-core";

export const jobs = pgTable(
  "jobs",
  {
    key: text("key").primaryKey(),
    kind: text("kind").notNull(),
    batch: text("batch").notNull(),
    payload: json("payload").notNull(),
    runAt: bigint("run_at", { mode: "number" }).notNull(),
    failures: integer("failures").notNull().default(0),
    lease: text("lease"),
    lastError: text("last_error"),
    setAsideAt: bigint("set_aside_at", { mode: "number" }),
    leasedUntil: bigint("leased_until", { mode: "number" }).notNull().default(0),
  },
  (table) => [index("jobs_by_due").on(table.kind, table.runAt), index("jobs_by_batch").on(table.batch)],
);

export const marks = pgTable("marks", {
  name: text("name").primaryKey(),
  value: bigint("value", { mode: "number" }).notNull(),
});
