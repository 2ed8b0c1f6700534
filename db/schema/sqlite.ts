import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { BotLevel, GameChoices, GameKind, GameStatus, Stage } from "@/lib/core/game/game";
import type { HappeningKind } from "@/lib/core/game/happenings";
import type { Result } from "@/lib/core/game/result";
import type { Move, OutReason } from "@/lib/core/rules/moves";
import type { CategoryId, RuleSetId } from "@/lib/core/rules/rule-set";
import type { Pace } from "@/lib/core/rules/state";
import type { Summary } from "@/lib/core/strategy/summary";

// Times are UTC milliseconds. Nothing cascades: history outlives accounts.

export const users = sqliteTable(
  "users",
  {
    id: text("id").primaryKey(),
    // These three are null once the account is deleted. One that signs in through a provider may have no password.
    name: text("name"),
    nameKey: text("name_key").unique(),
    passwordHash: text("password_hash"),
    // What is left of the name however it is typed. Several accounts can share one.
    looseName: text("loose_name"),
    createdAt: integer("created_at").notNull(),
    email: text("email"),
    emailConfirmed: integer("email_confirmed", { mode: "boolean" }).notNull().default(false),
    timeZone: text("time_zone").notNull().default("UTC"),
    isPrivate: integer("is_private", { mode: "boolean" }).notNull().default(false),
    alertByMail: integer("alert_by_mail", { mode: "boolean" }).notNull().default(true),
    alertByPush: integer("alert_by_push", { mode: "boolean" }).notNull().default(true),
    // The face that they chose, if any.
    colour: integer("colour"),
    emoji: text("emoji"),
    confirmsScores: integer("confirms_scores", { mode: "boolean" }).notNull().default(false),
    // A guest has a name, which may be empty and need not be unique, but no keys to it and no password.
    isGuest: integer("is_guest", { mode: "boolean" }).notNull().default(false),
    lastChoices: text("last_choices", { mode: "json" }).$type<GameChoices>(),
  },
  (table) => [
    index("users_by_email").on(table.email),
    index("users_by_loose_name").on(table.looseName),
    index("users_by_guest").on(table.isGuest, table.createdAt),
  ],
);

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

/** Who a user is to an OpenID Connect provider. A user has one at most for each issuer. */
export const identities = sqliteTable(
  "identities",
  {
    issuer: text("issuer").notNull(),
    subject: text("subject").notNull(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
  },
  (table) => [
    primaryKey({ columns: [table.issuer, table.subject] }),
    uniqueIndex("identities_by_user").on(table.userId, table.issuer),
  ],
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
    // The last few forms that changed the game, separated by spaces.
    submissions: text("submissions").notNull().default(""),
    kind: text("kind").$type<GameKind>().notNull().default("fixed"),
    isOpen: integer("is_open", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("games_by_status").on(table.status), index("games_by_host").on(table.hostId)],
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
    label: text("label"),
    asGuest: integer("as_guest", { mode: "boolean" }).notNull().default(false),
    isReadmitted: integer("is_readmitted", { mode: "boolean" }).notNull().default(false),
    stage: text("stage").$type<Stage>().notNull(),
    since: integer("since").notNull(),
    round: integer("round").notNull(),
    total: integer("total").notNull(),
    isOut: integer("is_out", { mode: "boolean" }).notNull(),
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
    reason: text("reason").$type<OutReason | "missed" | "written">(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.number] })],
);

export const messages = sqliteTable(
  "messages",
  {
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    // The game's version when it was said, which orders the messages.
    version: integer("version").notNull(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    text: text("text").notNull(),
    at: integer("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameId, table.version] }),
    index("messages_by_user").on(table.userId),
  ],
);

/** What happened to a player in a game without their doing. A repeat replaces the earlier one. */
export const happenings = sqliteTable(
  "happenings",
  {
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    kind: text("kind").$type<HappeningKind>().notNull(),
    at: integer("at").notNull(),
    // Whose doing it was, or the player again where it was the clock's.
    otherId: text("other_id")
      .notNull()
      .references(() => users.id),
    isDismissed: integer("is_dismissed", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.gameId, table.kind, table.otherId] }),
    index("happenings_by_other").on(table.otherId),
  ],
);

/** The game's version up to which a player has read its table talk. */
export const readings = sqliteTable(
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

export const blocks = sqliteTable(
  "blocks",
  {
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    blockedId: text("blocked_id")
      .notNull()
      .references(() => users.id),
  },
  (table) => [primaryKey({ columns: [table.userId, table.blockedId] })],
);

/** Single-use links, by the hash of their token. */
export const links = sqliteTable(
  "links",
  {
    hash: text("hash").primaryKey(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    purpose: text("purpose").$type<"confirm" | "reset" | "pass" | "guest" | "seat">().notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("links_by_user").on(table.userId)],
);

/** A subscription lasts as long as the session of the device that made it. */
export const subscriptions = sqliteTable("subscriptions", {
  endpoint: text("endpoint").primaryKey(),
  sessionId: text("session_id").notNull().unique(),
  p256dh: text("p256dh").notNull(),
  auth: text("auth").notNull(),
});

export const jobs = sqliteTable(
  "jobs",
  {
    key: text("key").primaryKey(),
    kind: text("kind").notNull(),
    batch: text("batch").notNull(),
    payload: text("payload", { mode: "json" }).notNull(),
    runAt: integer("run_at").notNull(),
    failures: integer("failures").notNull().default(0),
    lease: text("lease"),
    lastError: text("last_error"),
    // Set once it has failed for so long that it waits for the operator.
    setAsideAt: integer("set_aside_at"),
    leasedUntil: integer("leased_until").notNull().default(0),
  },
  (table) => [index("jobs_by_due").on(table.kind, table.runAt), index("jobs_by_batch").on(table.batch)],
);

/** Single numbers that all processes share. */
export const marks = sqliteTable("marks", {
  name: text("name")
    .$type<"heartbeat" | "tally-position" | "tally-version" | "summary-version">()
    .primaryKey(),
  value: integer("value").notNull(),
});

/** The order in which finished games count. Ratings depend on it, so a rebuild keeps it. */
export const tallyOrder = sqliteTable("tally_order", {
  position: integer("position").primaryKey(),
  gameId: text("game_id")
    .notNull()
    .unique()
    .references(() => games.id),
});

// The tables below are statistics: all of them can be rebuilt from the move logs.

export const results = sqliteTable(
  "results",
  {
    gameId: text("game_id").notNull(),
    userId: text("user_id").notNull(),
    rules: text("rules").$type<RuleSetId>().notNull(),
    position: integer("position").notNull(),
    endedAt: integer("ended_at").notNull(),
    result: text("result").$type<Result>().notNull(),
    rank: integer("rank").notNull(),
    total: integer("total").notNull(),
    hasBots: integer("has_bots", { mode: "boolean" }).notNull(),
    hints: integer("hints", { mode: "boolean" }).notNull(),
    // Null unless the card was played to its end.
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
    rules: text("rules").$type<RuleSetId>().notNull(),
    scope: text("scope").$type<"all" | "unaided">().notNull(),
    summary: text("summary", { mode: "json" }).$type<Summary>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.rules, table.scope] })],
);

export const rivals = sqliteTable(
  "rivals",
  {
    userId: text("user_id").notNull(),
    rules: text("rules").$type<RuleSetId>().notNull(),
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
    rules: text("rules").$type<RuleSetId>().notNull(),
    mu: real("mu").notNull(),
    sigma: real("sigma").notNull(),
    games: integer("games").notNull(),
    isEstablished: integer("is_established", { mode: "boolean" }).notNull(),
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
    rules: text("rules").$type<RuleSetId>().notNull(),
    week: integer("week").notNull(),
    userId: text("user_id").notNull(),
    total: integer("total").notNull(),
    gameId: text("game_id").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.rules, table.week, table.userId] }),
    index("bests_by_total").on(table.rules, table.week, table.total),
  ],
);
