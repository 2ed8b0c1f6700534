import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { CardInput } from "ts-fsrs";
import type { HabitCosts } from "@/lib/core/practice/diagnosis";
import type { Exercise } from "@/lib/core/practice/exercise";
import type { Habit } from "@/lib/core/practice/habits";
import type { Choice } from "@/lib/core/strategy/coach";
import { bigint } from "./columns";

// Only those who practise have rows here.

/** The finished games in which a player's mistakes have been looked for. */
export const studiedGames = sqliteTable(
  "studied_games",
  {
    userId: text("user_id").notNull(),
    gameId: text("game_id").notNull(),
    endedAt: bigint("ended_at").notNull(),
    // Null unless they played the whole card, and without hints.
    costs: text("costs", { mode: "json" }).$type<HabitCosts>(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.gameId] }),
    index("studied_games_by_end").on(table.userId, table.endedAt),
  ],
);

export const exercises = sqliteTable(
  "exercises",
  {
    userId: text("user_id").notNull(),
    gameId: text("game_id").notNull(),
    // From 0.
    round: integer("round").notNull(),
    rollsLeft: integer("rolls_left").notNull(),
    position: text("position", { mode: "json" }).$type<Exercise>().notNull(),
    played: text("played", { mode: "json" }).$type<Choice>().notNull(),
    cost: real("cost").notNull(),
    habit: text("habit").$type<Habit>(),
    // 0 until it is first answered, and null once it is learnt.
    dueAt: bigint("due_at").default(0),
    rightInARow: integer("right_in_a_row").notNull().default(0),
    // What the scheduler keeps between answers.
    memory: text("memory", { mode: "json" }).$type<CardInput>(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.gameId, table.round, table.rollsLeft] }),
    index("exercises_by_due").on(table.userId, table.dueAt, table.cost),
  ],
);
