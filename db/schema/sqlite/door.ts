import { sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { users } from "./accounts";
import { bigint, flag, reference } from "./columns";

/** Somebody asks to be let into a game or a club. The row goes when they are. */
export const doorRequests = sqliteTable(
  "door_requests",
  {
    id: text("id").primaryKey(),
    // The id of the game or the club.
    placeId: text("place_id").notNull(),
    askerId: reference("asker_id", users),
    // The guest who they say they are. Null for a late-comer, and once the claim no longer keeps others from making it.
    guestId: text("guest_id"),
    // Who answers in the end, if that guest is the host or the owner.
    standInId: text("stand_in_id"),
    phrase: text("phrase").notNull(),
    // Three faces, as digits.
    dice: text("dice").notNull(),
    isRefused: flag("is_refused").default(false),
    at: bigint("at").notNull(),
    expiresAt: bigint("expires_at").notNull(),
  },
  (table) => [
    uniqueIndex("door_requests_by_asker").on(table.placeId, table.askerId),
    uniqueIndex("door_requests_by_guest").on(table.placeId, table.guestId),
  ],
);
