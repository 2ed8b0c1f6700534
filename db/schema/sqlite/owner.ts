import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { bigint } from "./columns";

/** The links that make the server's first owner, by the hash of their token. */
export const ownerLinks = sqliteTable("owner_links", {
  hash: text("hash").primaryKey(),
  expiresAt: bigint("expires_at").notNull(),
});

/** What owners have done. It holds no names, so that a deleted account leaves none behind. */
export const ownerLog = sqliteTable(
  "owner_log",
  {
    id: text("id").primaryKey(),
    at: bigint("at").notNull(),
    // Null for a command. Neither is a reference: a guest's row can go.
    ownerId: text("owner_id"),
    subjectId: text("subject_id"),
    deed: text("deed")
      .$type<
        | "claim"
        | "give-role"
        | "take-role"
        | "rename"
        | "restore-name"
        | "release-name"
        | "silence"
        | "lift-silence"
        | "suspend"
        | "lift-suspension"
        | "dismiss"
        | "reset-link"
        | "remove"
        | "retry-jobs"
        | "test-mail"
        | "back-up"
        | "download"
        | "edit-texts"
      >()
      .notNull(),
  },
  (table) => [index("owner_log_by_time").on(table.at, table.id)],
);

/** What the owner has written about this server. */
export const serverTexts = sqliteTable("server_texts", {
  name: text("name").$type<"name" | "notice" | "imprint" | "privacy">().primaryKey(),
  text: text("text").notNull(),
});
