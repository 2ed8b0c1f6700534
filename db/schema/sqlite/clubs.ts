import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ClubTally } from "@/lib/core/club/tally";
import type { League, LeagueStatus } from "@/lib/core/league/league";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import type { Pace } from "@/lib/core/rules/state";
import { users } from "./accounts";
import { bigint, flag, reference } from "./columns";
import { games } from "./games";

export const clubs = sqliteTable("clubs", {
  id: text("id").primaryKey(),
  name: text("name").notNull(),
  ownerId: reference("owner_id", users),
  // What the link to join carries.
  code: text("code").notNull(),
  // Until the code is first renewed, the club's address alone lets people in.
  isRenewed: flag("is_renewed"),
  size: integer("size").notNull(),
  // Raised whenever somebody comes or goes.
  version: integer("version").notNull(),
  // What its games are played by.
  rules: text("rules").$type<RuleSetId>().notNull().default("mini-dice"),
  pace: text("pace").$type<Pace>().notNull().default("own-pace"),
  deadlineDays: integer("deadline_days"),
  // The number of its last message.
  said: integer("said").notNull().default(0),
});

export const clubMembers = sqliteTable(
  "club_members",
  {
    clubId: reference("club_id", clubs),
    userId: reference("user_id", users),
    joinedAt: bigint("joined_at").notNull(),
    // The number of the last message that they have read.
    readUpTo: integer("read_up_to").notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.clubId, table.userId] }),
    index("club_members_by_user").on(table.userId),
  ],
);

/** Finished games between members, so that the latest cost the same to find in a club of any size. */
export const clubGames = sqliteTable(
  "club_games",
  {
    clubId: text("club_id").notNull(),
    gameId: reference("game_id", games),
    endedAt: bigint("ended_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.clubId, table.gameId] }),
    index("club_games_by_end").on(table.clubId, table.endedAt),
  ],
);

/** It can be worked out again from the club's games at any time. */
export const clubTallies = sqliteTable("club_tallies", {
  clubId: reference("club_id", clubs).primaryKey(),
  // Raised by whatever would spoil a count that is under way.
  version: integer("version").notNull().default(0),
  // It holds the games that had ended by then. At 0, all have to be counted again.
  until: bigint("counted_until").notNull().default(0),
  tally: text("tally", { mode: "json" }).$type<ClubTally>(),
});

export const clubMessages = sqliteTable(
  "club_messages",
  {
    clubId: reference("club_id", clubs),
    number: integer("number").notNull(),
    userId: reference("user_id", users),
    text: text("text").notNull(),
    at: bigint("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.clubId, table.number] }),
    index("club_messages_by_user").on(table.userId),
  ],
);

/** What a user is told about a club, until they dismiss it. A later one of its kind replaces it. */
export const clubNotices = sqliteTable(
  "club_notices",
  {
    userId: reference("user_id", users),
    clubId: reference("club_id", clubs),
    kind: text("kind")
      .$type<"invited" | "league-open" | "league-won" | "chat-gone" | "readmitted" | "replaced">()
      .notNull(),
    // The id of the user or the league that it is about.
    about: text("about"),
    at: bigint("at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.clubId, table.kind] }),
    index("club_notices_by_time").on(table.at),
    index("club_notices_by_club").on(table.clubId, table.kind),
  ],
);

/** The channel in Slack, Discord or Teams that a club posts to. */
export const clubChats = sqliteTable("club_chats", {
  clubId: reference("club_id", clubs).primaryKey(),
  // A secret: whoever has it can post there.
  address: text("address").notNull(),
  language: text("language"),
  topics: text("topics", { mode: "json" }).$type<readonly ("daily" | "results" | "league")[]>().notNull(),
  // The service has said that the address no longer works.
  isGone: flag("is_gone").default(false),
});

/** A league outlives its club, since its champions keep the title. */
export const leagues = sqliteTable(
  "leagues",
  {
    id: text("id").primaryKey(),
    clubId: text("club_id").notNull(),
    number: integer("number").notNull(),
    status: text("status").$type<LeagueStatus>().notNull(),
    version: integer("version").notNull(),
    rules: text("rules").$type<RuleSetId>().notNull(),
    deadlineDays: integer("deadline_days").notNull(),
    rounds: text("rounds", { mode: "json" }).$type<League["rounds"]>().notNull(),
    round: integer("round").notNull(),
    endedAt: bigint("ended_at"),
  },
  (table) => [uniqueIndex("leagues_by_club").on(table.clubId, table.number)],
);

export const leagueEntrants = sqliteTable(
  "league_entrants",
  {
    leagueId: reference("league_id", leagues),
    userId: reference("user_id", users),
    position: integer("position").notNull(),
    hasLeft: flag("has_left"),
    isChampion: flag("is_champion").default(false),
  },
  (table) => [
    primaryKey({ columns: [table.leagueId, table.userId] }),
    index("league_entrants_by_user").on(table.userId),
  ],
);
