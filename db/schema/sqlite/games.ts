import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { GameStatus } from "@/lib/core/game/game";
import type { HappeningKind } from "@/lib/core/game/happenings";
import type { BotLevel } from "@/lib/core/game/keeper";
import type { GameKind } from "@/lib/core/game/kinds";
import type { Stage } from "@/lib/core/game/summary";
import type { Move, OutReason } from "@/lib/core/rules/moves";
import type { CategoryId, RuleSetId } from "@/lib/core/rules/rule-set";
import type { Pace } from "@/lib/core/rules/state";
import { users } from "./accounts";
import { bigint, flag, reference } from "./columns";

export const games = sqliteTable(
  "games",
  {
    id: text("id").primaryKey(),
    rules: text("rules").$type<RuleSetId>().notNull(),
    pace: text("pace").$type<Pace>().notNull(),
    size: integer("size").notNull(),
    deadlineDays: integer("deadline_days"),
    hints: flag("hints"),
    status: text("status").$type<GameStatus>().notNull(),
    version: integer("version").notNull(),
    moveCount: integer("move_count").notNull(),
    hostId: reference("host_id", users),
    starter: integer("starter"),
    starterDrawn: flag("starter_drawn"),
    secret: text("secret").notNull(),
    createdAt: bigint("created_at").notNull(),
    endedAt: bigint("ended_at"),
    rematchId: text("rematch_id"),
    isRematch: flag("is_rematch").default(false),
    // Not references: a club can be closed, and a league names its games before they are made.
    clubId: text("club_id"),
    leagueId: text("league_id"),
    kind: text("kind").$type<GameKind>().notNull().default("fixed"),
    isOpen: flag("is_open").default(false),
    // The number of the day whose dice it has.
    day: integer("day"),
    // By the clock of whichever process wrote it. It only tells waiting pages where to look.
    changedAt: bigint("changed_at").$onUpdate(Date.now),
  },
  (table) => [
    index("games_by_status").on(table.status),
    index("games_by_kind").on(table.kind, table.status, table.createdAt),
    index("games_by_host").on(table.hostId),
    index("games_by_change").on(table.changedAt),
    index("games_by_club").on(table.clubId, table.status, table.endedAt, table.id),
  ],
);

export const seats = sqliteTable(
  "seats",
  {
    gameId: reference("game_id", games),
    seat: integer("seat").notNull(),
    userId: text("user_id").references(() => users.id),
    bot: text("bot").$type<BotLevel>(),
    phrase: text("phrase").notNull(),
    waitingSince: bigint("waiting_since"),
    backAt: bigint("back_at"),
    nudgedAt: bigint("nudged_at"),
    muted: flag("muted"),
    label: text("label"),
    // The face that a label had when it was changed. Without them, the label picks its face.
    labelColour: integer("label_colour"),
    labelEmoji: text("label_emoji"),
    // On a club's score pad, the member whom the seat stands for. Not a reference: a guest's row can go.
    memberId: text("member_id"),
    asGuest: flag("as_guest").default(false),
    isReadmitted: flag("is_readmitted").default(false),
    reactionsOnly: flag("reactions_only").default(false),
    stage: text("stage").$type<Stage>().notNull(),
    since: bigint("since").notNull(),
    round: integer("round").notNull(),
    total: integer("total").notNull(),
    isOut: flag("is_out"),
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
    gameId: reference("game_id", games),
    number: integer("number").notNull(),
    at: bigint("at").notNull(),
    seat: integer("seat").notNull(),
    type: text("type").$type<Move["type"]>().notNull(),
    // Digits, such as "12346" for faces and "013" for positions.
    dice: text("dice"),
    held: text("held"),
    category: text("category").$type<CategoryId>(),
    points: integer("points"),
    reason: text("reason").$type<OutReason | "missed" | "written" | "joker">(),
  },
  (table) => [primaryKey({ columns: [table.gameId, table.number] })],
);

export const messages = sqliteTable(
  "messages",
  {
    gameId: reference("game_id", games),
    // The game's version when it was said, which orders the messages.
    version: integer("version").notNull(),
    userId: reference("user_id", users),
    text: text("text").notNull(),
    at: bigint("at").notNull(),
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
    userId: reference("user_id", users),
    gameId: reference("game_id", games),
    kind: text("kind").$type<HappeningKind>().notNull(),
    at: bigint("at").notNull(),
    // Whose doing it was, or the player again where it was the clock's.
    otherId: reference("other_id", users),
    isDismissed: flag("is_dismissed").default(false),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.gameId, table.kind, table.otherId] }),
    index("happenings_by_other").on(table.otherId),
    index("happenings_by_game").on(table.gameId),
  ],
);

/** Six digits that lead a television to a game, for a few minutes. */
export const screenCodes = sqliteTable("screen_codes", {
  code: text("code").primaryKey(),
  gameId: text("game_id").notNull(),
  expiresAt: bigint("expires_at").notNull(),
});

/** The game's version up to which a player has read its table talk. */
export const readings = sqliteTable(
  "readings",
  {
    userId: reference("user_id", users),
    gameId: reference("game_id", games),
    version: integer("version").notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.gameId] })],
);
