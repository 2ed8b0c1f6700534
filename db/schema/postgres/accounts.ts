import {
  bigint,
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uniqueIndex,
} from "drizzle-orm/pg-core";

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
    pendingEmail: text("pending_email"),
    timeZone: text("time_zone").notNull().default("UTC"),
    timeZoneIsChosen: boolean("time_zone_is_chosen").notNull().default(false),
    language: text("language"),
    languageIsChosen: boolean("language_is_chosen").notNull().default(false),
    isPrivate: boolean("is_private").notNull().default(false),
    alertByMail: boolean("alert_by_mail").notNull().default(true),
    alertByPush: boolean("alert_by_push").notNull().default(true),
    colour: integer("colour"),
    emoji: text("emoji"),
    confirmsScores: boolean("confirms_scores").notNull().default(false),
    isGuest: boolean("is_guest").notNull().default(false),
    lastChoices: json("last_choices"),
    holidays: json("holidays"),
    holidaysVersion: integer("holidays_version").notNull().default(0),
    silencedAt: bigint("silenced_at", { mode: "number" }),
    suspendedAt: bigint("suspended_at", { mode: "number" }),
    hasNewName: boolean("has_new_name").notNull().default(false),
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
    signedInAt: bigint("signed_in_at", { mode: "number" }).notNull().default(0),
    copyOf: text("copy_of"),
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

export const receipts = pgTable("receipts", {
  key: text("key").primaryKey(),
  subjectId: text("subject_id").notNull(),
  expiresAt: bigint("expires_at", { mode: "number" }).notNull(),
});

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
  (table) => [
    primaryKey({ columns: [table.userId, table.blockedId] }),
    index("blocks_by_blocked").on(table.blockedId),
  ],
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
