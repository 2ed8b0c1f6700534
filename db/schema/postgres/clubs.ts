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
import { users } from "./accounts";
import { games } from "./games";

export const clubs = pgTable("clubs", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  ownerId: text("owner_id")
    .notNull()
    .references(() => users.id),
  code: text("code").notNull(),
  isRenewed: boolean("is_renewed").notNull(),
  size: integer("size").notNull(),
  version: integer("version").notNull(),
});

export const clubMembers = pgTable(
  "club_members",
  {
    clubId: text("club_id")
      .notNull()
      .references(() => clubs.id),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    joinedAt: bigint("joined_at", { mode: "number" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.clubId, table.userId] }),
    index("club_members_by_user").on(table.userId),
  ],
);

export const clubGames = pgTable(
  "club_games",
  {
    clubId: text("club_id").notNull(),
    gameId: text("game_id")
      .notNull()
      .references(() => games.id),
    endedAt: bigint("ended_at", { mode: "number" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.clubId, table.gameId] }),
    index("club_games_by_end").on(table.clubId, table.endedAt),
  ],
);

export const leagues = pgTable(
  "leagues",
  {
    id: text("id").primaryKey(),
    clubId: text("club_id").notNull(),
    number: integer("number").notNull(),
    status: text("status").notNull(),
    version: integer("version").notNull(),
    rules: text("rules").notNull(),
    deadlineDays: integer("deadline_days").notNull(),
    rounds: json("rounds").notNull(),
    round: integer("round").notNull(),
    endedAt: bigint("ended_at", { mode: "number" }),
  },
  (table) => [uniqueIndex("leagues_by_club").on(table.clubId, table.number)],
);

export const leagueEntrants = pgTable(
  "league_entrants",
  {
    leagueId: text("league_id")
      .notNull()
      .references(() => leagues.id),
    userId: text("user_id")
      .notNull()
      .references(() => users.id),
    position: integer("position").notNull(),
    hasLeft: boolean("has_left").notNull(),
    isChampion: boolean("is_champion").notNull().default(false),
  },
  (table) => [
    primaryKey({ columns: [table.leagueId, table.userId] }),
    index("league_entrants_by_user").on(table.userId),
  ],
);
