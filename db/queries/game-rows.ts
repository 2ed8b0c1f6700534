import { eq, type GetColumnData, sql, type SQL } from "drizzle-orm";
import type { Game } from "@/lib/core/game/game";
import { botOf, type Keeper, type HasKeeper, type Look, userKeeper } from "@/lib/core/game/keeper";
import { summarise } from "@/lib/core/game/summary";
import { BrokenLog } from "@/lib/core/rules/apply";
import { isPosition, readDice } from "@/lib/core/rules/dice";
import { type Move, OUT_REASONS } from "@/lib/core/rules/moves";
import type { Tables } from "../engine/database";
import { lookOf } from "./look";

type MoveColumns = Omit<Tables["moves"]["$inferSelect"], "gameId" | "number" | "at">;

export function gameRow({
  seats,
  log,
  state,
  ...columns
}: Game): Omit<Tables["games"]["$inferSelect"], "changedAt"> {
  return { ...columns, moveCount: log.length };
}

type LabelColumn = "label" | "labelColour" | "labelEmoji";

function labelColumns(keeper: Keeper): Pick<Tables["seats"]["$inferSelect"], LabelColumn> {
  const typed = keeper.role === "label" && !keeper.memberId ? keeper : undefined;
  return { label: typed?.name ?? null, labelColour: typed?.colour ?? null, labelEmoji: typed?.emoji ?? null };
}

export function seatRows(game: Game): Tables["seats"]["$inferSelect"][] {
  return game.seats.map(({ keeper, invited, isPutAway, ...columns }, seat) => ({
    gameId: game.id,
    seat,
    userId: keeper.userId,
    bot: botOf({ keeper }),
    ...labelColumns(keeper),
    memberId: ("memberId" in keeper ? keeper.memberId : undefined) ?? null,
    ...columns,
    ...summarise(game, seat),
  }));
}

type KeeperColumns = Pick<Tables["seats"], "userId" | "bot" | LabelColumn | "memberId"> &
  Pick<Tables["users"], keyof Look | "holidays" | "suspendedAt">;

/** Joins a seat with the user whose name and face it has. */
export function isUserOfSeat({ seats, users }: Tables): SQL {
  return eq(users.id, sql`coalesce(${seats.memberId}, ${seats.userId})`);
}

/** What `withKeeper` reads, from a seat that is joined with that user. */
export function keeperColumns({ seats, users }: Tables): KeeperColumns {
  const { userId, bot, label, labelColour, labelEmoji, memberId } = seats;
  return {
    userId,
    bot,
    label,
    labelColour,
    labelEmoji,
    memberId,
    ...lookOf(users),
    holidays: users.holidays,
    suspendedAt: users.suspendedAt,
  };
}

type KeeperRow = { [Name in keyof KeeperColumns]: GetColumnData<KeeperColumns[Name]> | null };

function keeperOf({
  userId,
  bot,
  label,
  labelColour,
  labelEmoji,
  memberId,
  name,
  ...user
}: KeeperRow): Keeper {
  if (bot) return { role: "bot", userId: null, bot };
  if (memberId)
    return name === null
      ? { role: "deleted", userId, memberId }
      : { role: "label", userId, memberId, name, colour: user.colour, emoji: user.emoji };
  if (label) return { role: "label", userId, name: label, colour: labelColour, emoji: labelEmoji };
  return userId === null || name === null
    ? { role: "deleted", userId }
    : userKeeper({ ...user, id: userId, name });
}

export function withKeeper<Row extends KeeperRow>(row: Row): Omit<Row, keyof KeeperRow> & HasKeeper {
  const {
    userId,
    bot,
    label,
    labelColour,
    labelEmoji,
    memberId,
    name,
    colour,
    emoji,
    isGuest,
    holidays,
    suspendedAt,
    ...rest
  } = row;
  return { ...rest, keeper: keeperOf(row) };
}

export function moveColumns(move: Move): MoveColumns {
  const blank = {
    seat: move.seat,
    type: move.type,
    dice: null,
    held: null,
    category: null,
    points: null,
    reason: null,
  };
  switch (move.type) {
    case "roll":
      return { ...blank, dice: move.dice.join(""), held: move.held.join("") };
    case "score":
      return {
        ...blank,
        category: move.category,
        points: move.points,
        reason: move.missed ? "missed" : move.written ? "written" : null,
      };
    case "joker":
      return { ...blank, category: move.category, points: move.points };
    case "correct":
      return { ...blank, category: move.category, points: move.points, reason: move.joker ? "joker" : null };
    case "undo":
    case "join":
      return blank;
    case "out":
      return { ...blank, reason: move.reason };
  }
}

export function readMove({ seat, type, dice, held, category, points, reason }: MoveColumns): Move {
  if (type === "roll" && dice !== null && /^[1-6]{5}$/.test(dice) && held !== null) {
    return { type, seat, held: held.split("").map(Number).filter(isPosition), dice: readDice(dice) };
  }
  if (type === "score" && category !== null && points !== null) {
    return {
      type,
      seat,
      category,
      points,
      ...(reason === "missed" && { missed: true }),
      ...(reason === "written" && { written: true }),
    };
  }
  if ((type === "joker" || type === "correct") && category !== null && points !== null)
    return { type, seat, category, points, ...(reason === "joker" && { joker: true }) };
  if (type === "undo" || type === "join") return { type, seat };
  const out = OUT_REASONS.find((known) => known === reason);
  if (type === "out" && out) return { type, seat, reason: out };
  throw new BrokenLog(`A stored ${type} move is damaged`);
}
