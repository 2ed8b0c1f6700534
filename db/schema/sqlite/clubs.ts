import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { League, LeagueStatus } from "@/lib/core/league/league";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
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
});

export const clubMembers = sqliteTable(
  "club_members",
  {
    clubId: reference("club_id", clubs),
    userId: reference("user_id", users),
    joinedAt: bigint("joined_at").notNull(),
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
