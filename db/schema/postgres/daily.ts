import { bigint, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { users } from "./accounts";
import { games } from "./games";

export const dailyDays = pgTable("daily_days", {
  day: integer("day").primaryKey(),
  secret: text("secret").notNull(),
});

export const dailyTries = pgTable(
  "daily_tries",
  {
    day: integer("day").notNull(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    gameId: text("game_id")
      .notNull()
      .unique()
      .references(() => games.id),

    total: integer("total"),
    finishedAt: bigint("finished_at", { mode: "number" }),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.day] }),
    index("daily_tries_by_total").on(table.day, table.total),
  ],
);

export const dailyTotals = pgTable(
  "daily_totals",
  {
    day: integer("day").notNull(),
    total: integer("total").notNull(),
    players: integer("players").notNull(),
  },
  (table) => [primaryKey({ columns: [table.day, table.total] })],
);
