import { bigint, index, integer, pgTable, text } from "drizzle-orm/pg-core";
import { users } from "./accounts";

export const reports = pgTable(
  "reports",
  {
    id: text("id").primaryKey(),
    reporterId: text("reporter_id").references(() => users.id),
    subjectId: text("subject_id")
      .notNull()
      .references(() => users.id),
    text: text("text").notNull(),
    gameId: text("game_id"),
    message: integer("message"),
    at: bigint("at", { mode: "number" }).notNull(),
    dismissedAt: bigint("dismissed_at", { mode: "number" }),
  },
  (table) => [
    index("reports_by_reporter").on(table.reporterId),
    index("reports_by_subject").on(table.subjectId),
  ],
);

export const retiredNames = pgTable(
  "retired_names",
  {
    id: text("id").primaryKey(),
    hash: text("hash").notNull(),
    userId: text("user_id").references(() => users.id),
    name: text("name"),
    at: bigint("at", { mode: "number" }).notNull(),
  },
  (table) => [index("retired_names_by_hash").on(table.hash), index("retired_names_by_user").on(table.userId)],
);
