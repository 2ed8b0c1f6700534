import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { bigint, reference } from "./columns";
import { games } from "./games";

/** A day has a row from the first time that somebody needs its dice. */
export const dailyDays = sqliteTable("daily_days", {
  day: integer("day").primaryKey(),
  secret: text("secret").notNull(),
});

/** A user's one try at a day. */
export const dailyTries = sqliteTable(
  "daily_tries",
  {
    day: integer("day").notNull(),
    userId: reference("user_id", users),
    gameId: reference("game_id", games).unique(),
    // Both are null unless the card was played to its end.
    total: integer("total"),
    finishedAt: bigint("finished_at"),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.day] }),
    index("daily_tries_by_total").on(table.day, table.total),
  ],
);

/** How many finished a day with each total, so that a place costs the same however many have played. */
export const dailyTotals = sqliteTable(
  "daily_totals",
  {
    day: integer("day").notNull(),
    total: integer("total").notNull(),
    players: integer("players").notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.total] })],
);
