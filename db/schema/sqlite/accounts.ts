import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { GameChoices } from "@/lib/core/game/game";
import type { Holiday } from "@/lib/core/game/holiday";
import { bigint, flag, reference } from "./columns";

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
    createdAt: bigint("created_at").notNull(),
    email: text("email"),
    emailConfirmed: flag("email_confirmed").default(false),
    // What replaces a confirmed address, once it is confirmed too.
    pendingEmail: text("pending_email"),
    timeZone: text("time_zone").notNull().default("UTC"),
    // Tells a UTC that was chosen from one that was never set.
    timeZoneIsChosen: flag("time_zone_is_chosen").default(false),
    // What they chose, or else what their browser last asked for.
    language: text("language"),
    languageIsChosen: flag("language_is_chosen").default(false),
    isPrivate: flag("is_private").default(false),
    alertByMail: flag("alert_by_mail").default(true),
    alertByPush: flag("alert_by_push").default(true),
    // The face that they chose, if any.
    colour: integer("colour"),
    emoji: text("emoji"),
    confirmsScores: flag("confirms_scores").default(false),
    /** The one game in which the board offers alerts. Null until there is one, and empty once the offer is declined. */
    alertsOfferedIn: text("alerts_offered_in"),
    // A guest has a name, which may be empty and need not be unique, but no keys to it and no password.
    isGuest: flag("is_guest").default(false),
    lastChoices: text("last_choices", { mode: "json" }).$type<GameChoices>(),
    // Those of this year and the last. They are here so that a game's seats bring them along.
    holidays: text("holidays", { mode: "json" }).$type<readonly Holiday[]>(),
    holidaysVersion: integer("holidays_version").notNull().default(0),
    // The operator's sanctions. A new name is one that they have not been told of yet.
    silencedAt: bigint("silenced_at"),
    suspendedAt: bigint("suspended_at"),
    hasNewName: flag("has_new_name").default(false),
    // Of the server, not of a club.
    isOwner: flag("is_owner").default(false),
  },
  (table) => [
    index("users_by_email").on(table.email),
    index("users_by_loose_name").on(table.looseName),
    index("users_by_guest").on(table.isGuest, table.createdAt),
    index("users_by_owner").on(table.isOwner),
  ],
);

export const sessions = sqliteTable(
  "sessions",
  {
    id: text("id").primaryKey(),
    userId: reference("user_id", users),
    expiresAt: bigint("expires_at").notNull(),
    signedInAt: bigint("signed_in_at").notNull().default(0),
    // For a home-screen app: the session of the browser on the same device, which may since have ended.
    copyOf: text("copy_of"),
  },
  (table) => [index("sessions_by_user").on(table.userId)],
);

/** Who a user is to an OpenID Connect provider. A user has one at most for each issuer. */
export const identities = sqliteTable(
  "identities",
  {
    issuer: text("issuer").notNull(),
    subject: text("subject").notNull(),
    userId: reference("user_id", users),
  },
  (table) => [
    primaryKey({ columns: [table.issuer, table.subject] }),
    uniqueIndex("identities_by_user").on(table.userId, table.issuer),
  ],
);

export const throttles = sqliteTable("throttles", {
  key: text("key").primaryKey(),
  count: integer("count").notNull(),
  expiresAt: bigint("expires_at").notNull(),
});

/** What a form has just done, so that a double tap does it once. */
export const receipts = sqliteTable("receipts", {
  key: text("key").primaryKey(),
  // The id of what it made or changed.
  subjectId: text("subject_id").notNull(),
  expiresAt: bigint("expires_at").notNull(),
});

export const blocks = sqliteTable(
  "blocks",
  {
    userId: reference("user_id", users),
    blockedId: reference("blocked_id", users),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.blockedId] }),
    index("blocks_by_blocked").on(table.blockedId),
  ],
);

/** Single-use links, by the hash of their token. */
export const links = sqliteTable(
  "links",
  {
    hash: text("hash").primaryKey(),
    userId: reference("user_id", users),
    purpose: text("purpose").$type<"confirm" | "reset" | "pass" | "guest" | "seat" | "download">().notNull(),
    expiresAt: bigint("expires_at").notNull(),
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
