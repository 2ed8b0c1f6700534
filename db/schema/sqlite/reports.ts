import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { bigint, reference } from "./columns";

/** A name or a message that a player has brought to the operator. */
export const reports = sqliteTable(
  "reports",
  {
    id: text("id").primaryKey(),
    // Null once that account is deleted.
    reporterId: text("reporter_id").references(() => users.id),
    subjectId: reference("subject_id", users),
    // As it was when it was reported.
    text: text("text").notNull(),
    // The table or the club, if any. A message also has its number there, and a name has none.
    gameId: text("game_id"),
    clubId: text("club_id"),
    message: integer("message"),
    at: bigint("at").notNull(),
    dismissedAt: bigint("dismissed_at"),
  },
  (table) => [
    index("reports_by_reporter").on(table.reporterId),
    index("reports_by_subject").on(table.subjectId),
  ],
);

/** Names that the operator has taken away. Only the hash of the loose name outlives the account. */
export const retiredNames = sqliteTable(
  "retired_names",
  {
    id: text("id").primaryKey(),
    hash: text("hash").notNull(),
    userId: text("user_id").references(() => users.id),
    name: text("name"),
    at: bigint("at").notNull(),
  },
  (table) => [index("retired_names_by_hash").on(table.hash), index("retired_names_by_user").on(table.userId)],
);
