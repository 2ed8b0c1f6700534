import { bigint, boolean, index, integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { users } from "./accounts";

export const games = pgTable(
  "games",
  {
    id: text("id").primaryKey(),
    rules: text("rules").notNull(),
    pace: text("pace").notNull(),
    size: integer("size").notNull(),
    deadlineDays: integer("deadline_days"),
    hints: boolean("hints").notNull(),
    status: text("status").notNull(),
    version: integer("version").notNull(),
    moveCount: integer("move_count").notNull(),
    hostId: text("host_id")
      .notNull()
      .references(() => users.id),
    starter: integer("starter"),
    starterDrawn: boolean("starter_drawn").notNull(),
    secret: text("secret").notNull(),
    createdAt: bigint("created_at", { mode: "number" }).notNull(),
    endedAt: bigint("ended_at", { mode: "number" }),
    rematchId: text("rematch_id"),
    isRematch: boolean("is_rematch").notNull().default(false),
    clubId: text("club_id"),
    leagueId: text("league_id"),
    kind: text("kind").notNull().default("fixed"),
    isOpen: boolean("is_open").notNull().default(false),
    day: integer("day"),
    changedAt: bigint("changed_at", { mode: "number" }).$onUpdate(Date.now),
  },
  (table) => [
    index("games_by_status").on(table.status),
    index("games_by_host").on(table.hostId),
    index("games_by_change").on(table.changedAt),
  ],
);

export const seats = pgTable(
  "seats",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    seat: integer("seat").notNull(),
    userId: text("user_id").references(() => users.id),
    bot: text("bot"),
    phrase: text("phrase").notNull(),
    waitingSince: bigint("waiting_since", { mode: "number" }),
    backAt: bigint("back_at", { mode: "number" }),
    nudgedAt: bigint("nudged_at", { mode: "number" }),
    muted: boolean("muted").notNull(),
    label: text("label"),
    asGuest: boolean("as_guest").notNull().default(false),
    isReadmitted: boolean("is_readmitted").notNull().default(false),
    stage: text("stage").notNull(),
    since: bigint("since", { mode: "number" }).notNull(),
    round: integer("round").notNull(),
    total: integer("total").notNull(),
    isOut: boolean("is_out").notNull(),
    rank: integer("rank"),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.seat] }),
    index("seats_by_user").on(table.userId, table.stage, table.since, table.gameId),
  ],
);

export const moves = pgTable(
  "moves",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    number: integer("number").notNull(),
    at: bigint("at", { mode: "number" }).notNull(),
    seat: integer("seat").notNull(),
    type: text("type").notNull(),
    dice: text("dice"),
    held: text("held"),
    category: text("category"),
    points: integer("points"),
    reason: text("reason"),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.number] })],
);

export const messages = pgTable(
  "messages",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    version: integer("version").notNull(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    text: text("text").notNull(),
    at: bigint("at", { mode: "number" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.version] }),
    index("messages_by_user").on(table.userId),
  ],
);

export const happenings = pgTable(
  "happenings",
  {
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    kind: text("kind").notNull(),
    at: bigint("at", { mode: "number" }).notNull(),
    otherId: text("other_id")
      .notNull()
      .references(() => users.id),
    isDismissed: boolean("is_dismissed").notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.gameId, table.kind, table.otherId] }),
    index("happenings_by_other").on(table.otherId),
    index("happenings_by_game").on(table.gameId),
  ],
);

export const readings = pgTable(
  "readings",
  {
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    version: integer("version").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.gameId] })],
);
