import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { BotLevel, GameStatus, Stage } from "@/lib/game/game";
import type { Move, OutReason } from "@/lib/game/moves";
import type { CategoryId, RuleSetId } from "@/lib/game/rules";
import type { Pace } from "@/lib/game/state";

// Times are UTC milliseconds. Nothing cascades: history outlives accounts.

export const users = sqliteTable("users", {
  id: text("id").primaryKey(),
  // These three are null once the account is deleted.
  name: text("name"),
  nameKey: text("name_key").unique(),
  passwordHash: text("password_hash"),
  createdAt: integer("created_at").notNull(),
});

export const sessions = sqliteTable(
  "sessions",
  {
    id: text("id").primaryKey(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("sessions_by_user").on(table.userId)],
);

export const throttles = sqliteTable("throttles", {
  key: text("key").primaryKey(),
  count: integer("count").notNull(),
  expiresAt: integer("expires_at").notNull(),
});

export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    rules: text("rules").$type<RuleSetId>().notNull(),
    pace: text("pace").$type<Pace>().notNull(),
    size: integer("size").notNull(),
    deadlineDays: integer("deadline_days"),
    hints: integer("hints", { mode: "boolean" }).notNull(),
    status: text("status").$type<GameStatus>().notNull(),
    version: integer("version").notNull(),
    moveCount: integer("move_count").notNull(),
    hostId: text("host_id")
      .notNull()
      .references(() => users.id),
    starter: integer("starter"),
    starterDrawn: integer("starter_drawn", { mode: "boolean" }).notNull(),
    secret: text("secret").notNull(),
    createdAt: integer("created_at").notNull(),
    endedAt: integer("ended_at"),
    rematchId: text("rematch_id"),
  },
  (table) => [index("games_by_status").on(table.status)],
);

export const seats = sqliteTable(
  "seats",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    seat: integer("seat").notNull(),
    userId: text("user_id").references(() => users.id),
    bot: text("bot").$type<BotLevel>(),
    phrase: text("phrase").notNull(),
    waitingSince: integer("waiting_since"),
    nudgedAt: integer("nudged_at"),
    muted: integer("muted", { mode: "boolean" }).notNull(),
    stage: text("stage").$type<Stage>().notNull(),
    since: integer("since").notNull(),
    round: integer("round").notNull(),
    total: integer("total").notNull(),
    rank: integer("rank"),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.seat] }),
    index("seats_by_user").on(table.userId, table.stage, table.since, table.gameId),
  ],
);

/** Append-only. */
export const moves = sqliteTable(
  "moves",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    number: integer("number").notNull(),
    at: integer("at").notNull(),
    seat: integer("seat").notNull(),
    type: text("type").$type<Move["type"]>().notNull(),
    // Digits, such as "12346" for faces and "013" for positions.
    dice: text("dice"),
    held: text("held"),
    category: text("category").$type<CategoryId>(),
    points: integer("points"),
    reason: text("reason").$type<OutReason | "missed">(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.number] })],
);
