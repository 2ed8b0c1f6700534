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
  uniqueIndex,
} from "drizzle-orm/pg-core";

// The twin of ./sqlite.ts, which explains the tables and gives them their types.

export const users = pgTable(
  "users",
  {
    id: text("id").primaryKey(),
    name: text("name"),
    nameKey: text("name_key").unique(),
    passwordHash: text("password_hash"),
    looseName: text("loose_name"),
    createdAt: bigint("created_at", { mode: "number" }).notNull(),
    email: text("email"),
    emailConfirmed: boolean("email_confirmed").notNull().default(false),
    timeZone: text("time_zone").notNull().default("UTC"),
    isPrivate: boolean("is_private").notNull().default(false),
    alertByMail: boolean("alert_by_mail").notNull().default(true),
    alertByPush: boolean("alert_by_push").notNull().default(true),
    colour: integer("colour"),
    emoji: text("emoji"),
    confirmsScores: boolean("confirms_scores").notNull().default(false),
    isGuest: boolean("is_guest").notNull().default(false),
    lastChoices: json("last_choices"),
  },
  (table) => [
    index("users_by_email").on(table.email),
    index("users_by_loose_name").on(table.looseName),
    index("users_by_guest").on(table.isGuest, table.createdAt),
  ],
);

export const sessions = pgTable(
  "sessions",
  {
    id: text("id").primaryKey(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    expiresAt: bigint("expires_at", { mode: "number" }).notNull(),
  },
  (table) => [index("sessions_by_user").on(table.userId)],
);

export const identities = pgTable(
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

export const throttles = pgTable("throttles", {
  key: text("key").primaryKey(),
  count: integer("count").notNull(),
  expiresAt: bigint("expires_at", { mode: "number" }).notNull(),
});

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
    submissions: text("submissions").notNull().default(""),
    kind: text("kind").notNull().default("fixed"),
    isOpen: boolean("is_open").notNull().default(false),
  },
  (table) => [index("games_by_status").on(table.status), index("games_by_host").on(table.hostId)],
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

export const blocks = pgTable(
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

export const links = pgTable(
  "links",
  {
    hash: text("hash").primaryKey(),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    purpose: text("purpose").notNull(),
    expiresAt: bigint("expires_at", { mode: "number" }).notNull(),
  },
  (table) => [index("links_by_user").on(table.userId)],
);

export const subscriptions = pgTable("subscriptions", {
  endpoint: text("endpoint").primaryKey(),
  sessionId: text("session_id").notNull().unique(),
  p256dh: text("p256dh").notNull(),
  auth: text("auth").notNull(),
});

export const jobs = pgTable(
  "jobs",
  {
    key: text("key").primaryKey(),
    kind: text("kind").notNull(),
    batch: text("batch").notNull(),
    payload: json("payload").notNull(),
    runAt: bigint("run_at", { mode: "number" }).notNull(),
    failures: integer("failures").notNull().default(0),
    lease: text("lease"),
    lastError: text("last_error"),
    setAsideAt: bigint("set_aside_at", { mode: "number" }),
    leasedUntil: bigint("leased_until", { mode: "number" }).notNull().default(0),
  },
  (table) => [index("jobs_by_due").on(table.kind, table.runAt), index("jobs_by_batch").on(table.batch)],
);

export const marks = pgTable("marks", {
  name: text("name").primaryKey(),
  value: bigint("value", { mode: "number" }).notNull(),
});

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
    index("bests_by_total").on(table.rules, table.week, table.total),
  ],
);
