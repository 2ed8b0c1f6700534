import { z } from "zod";
import { FACES, POSITIONS } from "../rules/dice";
import { OUT_REASONS } from "../rules/moves";
import type { RuleSetId } from "../rules/rule-set";
import { isRuleSetId, NAMED_RULES } from "../rules/rule-sets";
import { MAX_SEATS, PACES } from "../rules/state";
import { SCHEMES } from "./draw";

const seat = z
  .int()
  .min(0)
  .max(MAX_SEATS - 1);
const face = z.literal(FACES);
const hex = z.string().regex(/^[0-9a-f]{64}$/, "expected 64 hexadecimal digits");

/** A game with our dice has at most 480 moves. A pad's corrections add to its log. */
const MOST_MOVES = 20_000;

/** The length is checked first, since zod would go on to list what is wrong with each of a million items. */
function listOf<Item>(item: z.ZodType<Item>, most: number): z.ZodType<readonly Item[]> {
  return z.array(z.unknown()).max(most, `expected at most ${most} items`).pipe(z.array(item));
}

const move = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("roll"),
    seat,
    held: listOf(z.literal(POSITIONS), POSITIONS.length),
    dice: z.tuple([face, face, face, face, face]).readonly(),
  }),
  z.object({
    type: z.literal("score"),
    seat,
    category: z.string(),
    points: z.int(),
    missed: z.literal(true).optional(),
    written: z.literal(true).optional(),
  }),
  z.object({ type: z.literal("joker"), seat, category: z.string(), points: z.int() }),
  z.object({
    type: z.literal("correct"),
    seat,
    category: z.string(),
    points: z.int(),
    joker: z.literal(true).optional(),
  }),
  z.object({ type: z.literal("out"), seat, reason: z.enum(OUT_REASONS) }),
  z.object({ type: z.literal("undo"), seat }),
  z.object({ type: z.literal("join"), seat }),
]);

/** `record.json`, as docs/dice.md describes it. Fields may be added, but never changed or removed. */
export const recordSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  rules: z.custom<RuleSetId>(isRuleSetId, `expected one of ${NAMED_RULES.join(", ")}, or house rules`),
  pace: z.enum(PACES),
  status: z.enum(["lobby", "playing", "finished", "cancelled"]),
  day: z.int().optional(),
  starter: seat.nullable(),
  players: listOf(
    z.object({ seat, name: z.string(), total: z.int(), rank: z.int().optional() }),
    MAX_SEATS,
  ).refine((players) => players.length > 0, "expected a player"),
  moves: listOf(move, MOST_MOVES),
  fairness: z
    .object({
      scheme: z.enum(SCHEMES),
      commitment: hex,
      phrases: listOf(z.string(), MAX_SEATS),
      starterDrawn: z.boolean(),
      secret: hex.optional(),
    })
    .nullable(),
});

export type GameRecord = z.infer<typeof recordSchema>;
export type RecordedMove = GameRecord["moves"][number];
