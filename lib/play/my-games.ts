import type { ListedGame } from "@/db/queries/lists";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { GameSettings, SeatSummary } from "@/lib/core/game/game";
import { type Player, playerAt, playersOf } from "@/lib/core/game/players";
import { isRated, type Result, resultOf } from "@/lib/core/game/result";

const PAGE_SIZE = 10;

/** A line of a list of games. It shows nobody else's score, which may still be hidden. */
export interface GameLine extends SeatSummary, GameSettings {
  readonly id: string;
  readonly host: Player;
  readonly others: readonly Player[];
  readonly toMove: readonly Player[];
  readonly joined: number;
  readonly result: Result;
  readonly isRated: boolean;
}

export interface MyGames {
  readonly open: readonly GameLine[];
  readonly finished: readonly GameLine[];
  readonly hasMore: boolean;
  readonly page: number;
  readonly now: number;
  readonly stamp: string;
}

function lineOf({ seats, hostId, ...game }: ListedGame, userId: string): GameLine[] {
  const mine = seats.findIndex((seat) => seat.userId === userId);
  const seat = seats[mine];
  // The seat can have been given up between the two reads that make a list.
  if (!seat) return [];
  const players = playersOf(seats);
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
      host: playerAt(
        seats,
        seats.findIndex((other) => other.userId === hostId),
      ),
      others: players.filter((_, number) => number !== mine),
      toMove: players.filter((_, number) => seats[number]?.stage === "turn"),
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
  const { lists } = context.store;
  // Read first: a change during the other reads then shows as news at the next poll.
  const stamp = await lists.stamp(viewer.id);
  const [open, finished] = await Promise.all([
    lists.open(viewer.id),
    lists.finished(viewer.id, (page - 1) * PAGE_SIZE, PAGE_SIZE + 1),
  ]);
  return {
    open: open.flatMap((game) => lineOf(game, viewer.id)),
    finished: finished.slice(0, PAGE_SIZE).flatMap((game) => lineOf(game, viewer.id)),
    hasMore: finished.length > PAGE_SIZE,
    page,
    now: context.now(),
    stamp,
  };
}

export function myGamesStamp(context: Context, viewer: Viewer): Promise<string> {
  return context.store.lists.stamp(viewer.id);
}

/** The ids of the games in which it is the viewer's turn, longest waiting first. */
export function gamesAwaiting(context: Context, viewer: Viewer): Promise<string[]> {
  return context.store.lists.awaiting(viewer.id);
}
