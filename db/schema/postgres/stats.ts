import {
  bigint,
  boolean,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
} from "drizzle-orm/pg-core";
import { games } from "./games";

export const tallyOrder = pgTable("tally_order", {
  position: integer("position").primaryKey(),
  gameId: text("game_id")
    .notNull()
    .unique()
    .references(() => games.id),
});

export const results = pgTable(
  "results",
  {
    gameId: text("game_id").notNull(),
    userId: text("user_id").notNull(),
    rules: text("rules").notNull(),
    position: integer("position").notNull(),
    endedAt: bigint("ended_at", { mode: "number" }).notNull(),
    result: text("result").notNull(),
    rank: integer("rank").notNull(),
    total: integer("total").notNull(),
    hasBots: boolean("has_bots").notNull(),
    hints: boolean("hints").notNull(),
    luck: doublePrecision("luck"),
    cost: doublePrecision("cost"),
    rating: integer("rating"),
    ratingChange: integer("rating_change"),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.userId] }),
    index("results_by_user").on(table.userId, table.rules, table.position),
  ],
);

export const summaries = pgTable(
  "summaries",
  {
    userId: text("user_id").notNull(),
    rules: text("rules").notNull(),
    scope: text("scope").notNull(),
    summary: json("summary").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.rules, table.scope] })],
);

export const rivals = pgTable(
  "rivals",
  {
    userId: text("user_id").notNull(),
    rules: text("rules").notNull(),
    scope: text("scope").notNull(),
    opponent: text("opponent").notNull(),
    games: integer("games").notNull(),
    ahead: integer("ahead").notNull(),
    behind: integer("behind").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.rules, table.scope, table.opponent] }),
    index("rivals_by_games").on(table.userId, table.rules, table.scope, table.games, table.opponent),
  ],
);

export const ratings = pgTable(
  "ratings",
  {
    userId: text("user_id").notNull(),
    rules: text("rules").notNull(),
    mu: doublePrecision("mu").notNull(),
    sigma: doublePrecision("sigma").notNull(),
    games: integer("games").notNull(),
    isEstablished: boolean("is_established").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.rules] }),
    index("ratings_by_strength").on(table.rules, table.isEstablished, table.mu),
  ],
);

export const bests = pgTable(
  "bests",
  {
    rules: text("rules").notNull(),
    week: integer("week").notNull(),
    userId: text("user_id").notNull(),
    total: integer("total").notNull(),
    gameId: text("game_id").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.rules, table.week, table.userId] }),
    index("bests_by_user").on(table.userId),
    index("bests_by_total").on(table.rules, table.week, table.total),
  ],
);
