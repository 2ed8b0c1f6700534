import type { ListedGame } from "@/db/queries/lists";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { awayUntil, deadlineOf } from "@/lib/core/game/clock";
import { closesAt } from "@/lib/core/game/daily";
import { type GameSettings, isOnOneDevice, type SeatSummary } from "@/lib/core/game/game";
import { pausesOf } from "@/lib/core/game/holiday";
import { type Player, playerAt, playersOf } from "@/lib/core/game/players";
import { isRated, type Result, resultOf } from "@/lib/core/game/result";
import { startingAt } from "@/lib/core/rules/state";
import { recentHappenings, type Told, toldLately } from "./happenings";

const PAGE_SIZE = 10;
/** How many games are checked for unread talk. */
const MARKED = 1000;

export interface Entrant extends Player {
  readonly isMe: boolean;
  /** Absent before the start, and while the game's pace hides it. */
  readonly total?: number;
  readonly isLeading: boolean;
}

/** A line of a list of games. */
export interface GameLine extends SeatSummary, GameSettings, Pick<ListedGame, "status" | "isOpen" | "day"> {
  readonly id: string;
  readonly entrants: readonly Entrant[];
  readonly hasUnread: boolean;
  readonly host: Player;
  readonly others: readonly Player[];
  readonly toMove: readonly Player[];
  /** Since when the game has waited for whoever has kept it waiting longest. */
  readonly waitingSince: number;
  /** When the turn is due, if it is the viewer's and has a deadline. */
  readonly dueAt?: number;
  /** Those whom the game waits for while they are on holiday. */
  readonly away: readonly (Player & { readonly until: number })[];
  readonly joined: number;
  readonly result: Result;
  readonly isRated: boolean;
}

export interface MyGames {
  readonly open: readonly GameLine[];
  readonly finished: readonly GameLine[];
  readonly told: readonly Told[];
  readonly hasMore: boolean;
  readonly page: number;
  readonly now: number;
  readonly timeZone: string;
  readonly stamp: string;
}

function lineOf(
  { seats, hostId, ...game }: ListedGame,
  userId: string,
  unread: readonly string[],
  now: number,
): GameLine[] {
  const mine = seats.findIndex((seat) => seat.userId === userId);
  const seat = seats[mine];
  // The seat can have been given up between the two reads that make a list.
  if (!seat) return [];
  const players = playersOf(seats);
  const showsAll = game.status === "finished" || (game.status === "playing" && game.pace === "in-turn");
  const leaders = seats.filter(
    (one) => !one.isOut && seats.every((other) => other.isOut || other.total <= one.total),
  );
  const entrants = players.map((player, number) => ({
    ...player,
    isMe: number === mine && !isOnOneDevice(game),
    total: showsAll || (number === mine && game.status === "playing") ? seats[number]?.total : undefined,
    isLeading:
      showsAll && leaders.length < seats.length && leaders.some((leader) => leader === seats[number]),
  }));
  const { stage, since, round, total, isOut, rank } = seat;
  return [
    {
      ...game,
      stage,
      since,
      round,
      total,
      isOut,
      rank,
      entrants: startingAt(entrants, mine),
      hasUnread: unread.includes(game.id),
      host: playerAt(
        seats,
        seats.findIndex((other) => other.userId === hostId),
      ),
      others: players.filter((_, number) => number !== mine || isOnOneDevice(game)),
      toMove: players.filter((_, number) => seats[number]?.stage === "turn"),
      waitingSince: Math.min(...seats.filter((other) => other.stage === "turn").map((other) => other.since)),
      dueAt:
        stage === "turn" ? (closesAt(game) ?? deadlineOf(game, since, pausesOf(seat))?.dueAt) : undefined,
      away: players.flatMap((player, number) => {
        const other = seats[number];
        const until = other?.stage === "turn" && other.suspendedAt === null && awayUntil(other, now);
        return until && game.kind !== "daily" && (stage !== "turn" || number === mine)
          ? { ...player, until }
          : [];
      }),
      joined: seats.filter((other) => other.stage !== "invited").length,
      isRated: isRated({ ...game, seats }),
      result: resultOf(
        seats.map((other) => other.rank),
        mine,
      ),
    },
  ];
}

export async function myGames(context: Context, viewer: Viewer, page: number): Promise<MyGames> {
  const { lists, social } = context.store;
  // Read first: a change during the other reads then shows as news at the next poll.
  const stamp = await myGamesStamp(context, viewer);
  const [open, finished] = await Promise.all([
    lists.open(viewer.id),
    lists.finished(viewer.id, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1),
  ]);
  const unread = await social.withUnread(
    viewer.id,
    [...finished, ...open].slice(0, MARKED).map(({ id }) => id),
  );
  return {
    open: open
      .flatMap((game) => lineOf(game, viewer.id, unread, context.now()))
      .sort((a, b) => urgency(a) - urgency(b)),
    told: await toldLately(context, viewer),
    finished: finished.slice(0, PAGE_SIZE).flatMap((game) => lineOf(game, viewer.id, unread, context.now())),
    hasMore: finished.length > PAGE_SIZE,
    page,
    now: context.now(),
    timeZone: viewer.timeZone,
    stamp,
  };
}

export async function myGamesStamp(context: Context, viewer: Viewer): Promise<string> {
  const happenings = await recentHappenings(context, viewer);
  return [
    await context.store.lists.stamp(viewer.id),
    ...happenings.slice(0, 1).map(({ at }) => `${happenings.length}.${at}`),
  ].join(".");
}

/** The nearest deadline comes first. Sorting by it leaves the games without one as they were, longest waiting first. */
function urgency({ dueAt }: Pick<GameLine, "dueAt">): number {
  return dueAt ?? Number.MAX_SAFE_INTEGER;
}

/** The ids of the games in which it is the viewer's turn, most urgent first. */
export async function gamesAwaiting(context: Context, viewer: Viewer): Promise<string[]> {
  return (await context.store.lists.awaiting(viewer.id))
    .map(({ id, since, backAt, ...game }) => ({
      id,
      dueAt: deadlineOf(game, since, pausesOf({ holidays: viewer.holidays, backAt }))?.dueAt,
    }))
    .sort((a, b) => urgency(a) - urgency(b))
    .map(({ id }) => id);
}
