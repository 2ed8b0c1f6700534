import type { ListedGame, OpenSeat } from "@/db/queries/lists";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { dueAtOf, pausesOf, shownAwayUntil } from "@/lib/core/game/clock";
import { closesAt } from "@/lib/core/game/daily";
import { awaitsRival, seatOf } from "@/lib/core/game/game";
import { holidayAt, holidaysSince } from "@/lib/core/game/holiday";
import { isOnOneDevice, traitsOf } from "@/lib/core/game/kinds";
import { type Player, playerAt, playersOf } from "@/lib/core/game/players";
import { isRated, type Result, resultOf } from "@/lib/core/game/result";
import { OPEN_STAGES, roundOf, type SeatSummary } from "@/lib/core/game/summary";
import { startingAt } from "@/lib/core/rules/state";
import { undismissedHappenings, type HappeningView, latestHappenings } from "./happenings";
import { type Terms, termsOf } from "./terms";

const FINISHED_A_PAGE = 10;
const OPEN_A_PAGE = 20;

export const LISTS = [...OPEN_STAGES, "finished"] as const;
export type List = (typeof LISTS)[number];

export interface ListedPlayer extends Player {
  readonly isMe: boolean;
  /** Absent before the start, and while the game's pace hides it. */
  readonly total?: number;
  readonly isOut: boolean;
}

/** A line of a list of games. */
export interface GameLine
  extends Omit<SeatSummary, "round">, Terms, Pick<ListedGame, "status" | "isOpen" | "isRematch"> {
  readonly id: string;
  /** From 1, as the board counts it. */
  readonly round: number;
  readonly entrants: readonly ListedPlayer[];
  readonly hasUnread: boolean;
  readonly awaitsRival: boolean;
  readonly host: Player;
  readonly others: readonly Player[];
  /** Those for whom an open table keeps a seat. */
  readonly expected: readonly Player[];
  readonly toMove: readonly Player[];
  /** Since when the game has waited for whoever has kept it waiting longest. */
  readonly waitingSince: number;
  /** When the turn is due, if it is the viewer's and has a deadline. */
  readonly dueAt?: number;
  /** Those whom the game waits for while they are on holiday. */
  readonly away: readonly (Player & { readonly until: number })[];
  readonly joined: number;
  /** Only of a finished game that counts. */
  readonly result?: Result;
}

export interface MyGames {
  /** A page of each list, the most urgent first. */
  readonly open: readonly GameLine[];
  readonly finished: readonly GameLine[];
  readonly told: readonly HappeningView[];
  /** How many games wait for the viewer, on any page. */
  readonly turns: number;
  /** Whether the viewer could miss a deadline, and so has use for a holiday. */
  readonly hasClockRunning: boolean;
  /** The lists that have another page. */
  readonly continued: readonly List[];
  /** The list that is being paged through, and its page. The others show their first. */
  readonly list: List;
  readonly page: number;
  readonly now: number;
  readonly timeZone: string;
  readonly stamp: string;
}

function lineOf(
  { seats: allSeats, hostId, ...game }: ListedGame,
  userId: string,
  unread: readonly string[],
  now: number,
): GameLine[] {
  // Those whom an open table only expects are not in its game.
  const seats = allSeats.filter(
    (seat) => !game.isOpen || seat.stage !== "invited" || seat.keeper.userId === userId,
  );
  const mine = seatOf({ seats }, userId) ?? -1;
  const seat = seats[mine];
  // The seat can have been given up between the two reads that make a list.
  if (!seat) return [];
  const players = playersOf(seats);
  const showsAll = game.status === "finished" || (game.status === "playing" && game.pace === "in-turn");
  const entrants = players.map((player, number) => ({
    ...player,
    isMe: number === mine && !isOnOneDevice(game),
    total: showsAll || (number === mine && game.status === "playing") ? seats[number]?.total : undefined,
    isOut: seats[number]?.isOut === true,
  }));
  const { id, status, isOpen, isRematch } = game;
  const { stage, since, total, isOut, rank } = seat;
  const ranks = seats.map((other) => other.rank);
  return [
    {
      ...termsOf(game, isRated({ ...game, seats })),
      id,
      status,
      isOpen,
      isRematch,
      stage,
      since,
      round: roundOf(game, seats, mine),
      total,
      isOut,
      rank,
      entrants: startingAt(entrants, mine),
      hasUnread: unread.includes(game.id),
      awaitsRival: awaitsRival({ ...game, seats }),
      host: playerAt(seats, seatOf({ seats }, hostId) ?? -1),
      others: players.filter((_, number) => number !== mine || isOnOneDevice(game)),
      expected: game.isOpen
        ? playersOf(allSeats).filter((_, number) => !seats.some((one) => one === allSeats[number]))
        : [],
      toMove: players.filter((_, number) => seats[number]?.stage === "turn"),
      waitingSince: Math.min(...seats.filter((other) => other.stage === "turn").map((other) => other.since)),
      dueAt: stage === "turn" ? dueAtOf(game, since, pausesOf(seat)) : undefined,
      away: players.flatMap((player, number) => {
        const other = seats[number];
        const until = other?.stage === "turn" && shownAwayUntil(game, other, now);
        return until && (stage !== "turn" || number === mine) ? { ...player, until } : [];
      }),
      joined: seats.filter((other) => other.stage !== "invited").length,
      result: stage === "finished" && traitsOf(game).counts ? resultOf(ranks, mine) : undefined,
    },
  ];
}

export async function myGames(
  context: Context,
  viewer: Viewer,
  page: number,
  list: List = "finished",
): Promise<MyGames> {
  const { lists } = context.store;
  const offset = (of: List, size: number): number => (of === list ? (page - 1) * size : 0);
  // Read first: a change during the other reads then shows as news at the next poll.
  const stamp = await myGamesStamp(context, viewer);
  const seats = await byUrgency(context, viewer, "open");
  const rests = OPEN_STAGES.map((stage) => ({
    stage,
    ids: seats.flatMap((seat) => (seat.stage === stage ? seat.id : [])).slice(offset(stage, OPEN_A_PAGE)),
  }));
  const open = await lists.byIds(rests.flatMap(({ ids }) => ids.slice(0, OPEN_A_PAGE)));
  const finished = await lists.finished(viewer.id, offset("finished", FINISHED_A_PAGE), FINISHED_A_PAGE + 1);
  const unread = await context.store.talk.withUnread(
    viewer.id,
    [...finished, ...open].map(({ id }) => id),
  );
  const linesOf = (games: ListedGame[]): GameLine[] =>
    games.flatMap((game) => lineOf(game, viewer.id, unread, context.now()));
  return {
    open: linesOf(open),
    finished: linesOf(finished.slice(0, FINISHED_A_PAGE)),
    told: await latestHappenings(context, viewer),
    turns: seats.filter(({ stage }) => stage === "turn").length,
    hasClockRunning:
      !holidayAt(viewer.holidays, context.now()) &&
      seats.some(
        ({ stage, deadlineDays }) => deadlineDays !== null && (stage === "turn" || stage === "waiting"),
      ),
    continued: [
      ...rests.flatMap(({ stage, ids }) => (ids.length > OPEN_A_PAGE ? stage : [])),
      ...(finished.length > FINISHED_A_PAGE ? ["finished" as const] : []),
    ],
    list,
    page,
    now: context.now(),
    timeZone: viewer.timeZone,
    stamp,
  };
}

/** During a holiday: the most urgent of the games whose clocks it does not stop. */
export async function gamesNotPaused(context: Context, viewer: Viewer): Promise<GameLine[]> {
  const holiday = holidayAt(viewer.holidays, context.now());
  if (!holiday) return [];
  const ids = (await byUrgency(context, viewer, "open"))
    .filter((seat) => closesAt(seat) ?? holidaysSince([holiday], seat.backAt).length === 0)
    .map(({ id }) => id);
  const games = await context.store.lists.byIds(ids.slice(0, OPEN_A_PAGE));
  return games.flatMap((game) => lineOf(game, viewer.id, [], context.now()));
}

export async function myGamesStamp(context: Context, viewer: Viewer): Promise<string> {
  const happenings = await undismissedHappenings(context, viewer);
  return [
    await context.store.lists.stamp(viewer.id),
    ...happenings.slice(0, 1).map(({ at }) => `${happenings.length}.${at}`),
  ].join(".");
}

/** The one order of someone's games: what is due first, and then what has waited longest. */
async function byUrgency({ store }: Context, viewer: Viewer, which: "open" | "turn"): Promise<OpenSeat[]> {
  const dueAt = (seat: OpenSeat): number | undefined =>
    seat.stage === "turn"
      ? dueAtOf(seat, seat.since, holidaysSince(viewer.holidays, seat.backAt))
      : undefined;
  return (await store.lists.open(viewer.id, which))
    .map((seat) => ({ ...seat, dueAt: dueAt(seat) ?? Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => a.dueAt - b.dueAt || a.since - b.since || (a.id < b.id ? -1 : 1));
}

/** The ids of the games in which it is the viewer's turn, most urgent first. */
export async function gamesAwaiting(context: Context, viewer: Viewer): Promise<string[]> {
  return (await byUrgency(context, viewer, "turn")).map(({ id }) => id);
}

/** The most urgent of the games that wait for the viewer, apart from the one that they are in. */
export async function nextGame(
  context: Context,
  viewer: Viewer,
  awaiting: readonly string[],
  currentId: string,
): Promise<GameLine | undefined> {
  const games = await context.store.lists.byIds(awaiting.filter((id) => id !== currentId).slice(0, 1));
  return games.flatMap((game) => lineOf(game, viewer.id, [], context.now()))[0];
}
