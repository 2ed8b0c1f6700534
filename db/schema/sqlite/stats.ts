import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Result } from "@/lib/core/game/result";
import type { RulesGroup } from "@/lib/core/rules/rule-sets";
import type { Summary } from "@/lib/core/strategy/summary";
import { bigint, flag, reference } from "./columns";
import { games } from "./games";

// Apart from the order, all of this can be rebuilt from the move logs.

/** The order in which finished games count. Ratings depend on it, so a rebuild keeps it. */
export const tallyOrder = sqliteTable("tally_order", {
  position: integer("position").primaryKey(),
  gameId: reference("game_id", games).unique(),
});

export const results = sqliteTable(
  "results",
  {
    gameId: text("game_id").notNull(),
    userId: text("user_id").notNull(),
    rules: text("rules").$type<RulesGroup>().notNull(),
    position: integer("position").notNull(),
    endedAt: bigint("ended_at").notNull(),
    result: text("result").$type<Result>().notNull(),
    rank: integer("rank").notNull(),
    total: integer("total").notNull(),
    hasBots: flag("has_bots"),
    hints: flag("hints"),
    // Null unless the card was played to its end, under named rules.
    luck: real("luck"),
    cost: real("cost"),
    // Null unless the game was rated.
    rating: integer("rating"),
    ratingChange: integer("rating_change"),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.userId] }),
    index("results_by_user").on(table.userId, table.rules, table.position),
  ],
);

export const summaries = sqliteTable(
  "summaries",
  {
    userId: text("user_id").notNull(),
    rules: text("rules").$type<RulesGroup>().notNull(),
    scope: text("scope").$type<"all" | "unaided">().notNull(),
    summary: text("summary", { mode: "json" }).$type<Summary>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.rules, table.scope] })],
);

export const rivals = sqliteTable(
  "rivals",
  {
    userId: text("user_id").notNull(),
    rules: text("rules").$type<RulesGroup>().notNull(),
    scope: text("scope").$type<"all" | "unaided">().notNull(),
    // A user's id or a bot's level.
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

export const ratings = sqliteTable(
  "ratings",
  {
    userId: text("user_id").notNull(),
    rules: text("rules").$type<RulesGroup>().notNull(),
    mu: real("mu").notNull(),
    sigma: real("sigma").notNull(),
    games: integer("games").notNull(),
    isEstablished: flag("is_established"),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.rules] }),
    index("ratings_by_strength").on(table.rules, table.isEstablished, table.mu),
  ],
);

/** Each player's best score without hints, in a week or (week 0) ever. */
export const bests = sqliteTable(
  "bests",
  {
    rules: text("rules").$type<RulesGroup>().notNull(),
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
