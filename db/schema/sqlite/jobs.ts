import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { bigint } from "./columns";

export const jobs = sqliteTable(
  "jobs",
  {
    key: text("key").primaryKey(),
    kind: text("kind").notNull(),
    batch: text("batch").notNull(),
    payload: text("payload", { mode: "json" }).notNull(),
    runAt: bigint("run_at").notNull(),
    failures: integer("failures").notNull().default(0),
    lease: text("lease"),
    lastError: text("last_error"),
    // Set once it has failed for so long that it waits for the operator.
    setAsideAt: bigint("set_aside_at"),
    leasedUntil: bigint("leased_until").notNull().default(0),
  },
  (table) => [index("jobs_by_due").on(table.kind, table.runAt), index("jobs_by_batch").on(table.batch)],
);

/** Single numbers that all processes share. */
export const marks = sqliteTable("marks", {
  name: text("name")
    .$type<
      | "heartbeat"
      | "tally-position"
      | "tally-version"
      | "summary-version"
      | "backed-up-at"
      | "backups-kept"
      | "rival-games"
    >()
    .primaryKey(),
  value: bigint("value").notNull(),
});
