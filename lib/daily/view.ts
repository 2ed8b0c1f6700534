import type { DailyTry, TotalCount } from "@/db/queries/daily";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal } from "@/lib/base/refusals";
import { commitmentOf } from "@/lib/core/fairness/draw";
import { closingOf } from "@/lib/core/game/daily";
import { dayAt } from "@/lib/core/game/day";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { isClear } from "@/lib/core/practice/mistakes";
import { sum } from "@/lib/core/rules/dice";
import { type Divergence, firstDivergence } from "@/lib/core/strategy/divergence";
import type { Decision } from "@/lib/core/strategy/review";
import { reviewGame } from "@/lib/game-views/review";
import { type CoachCard, coachCardOf } from "./coach";

const LEADERS = 10;
const EARLIER_DAYS = 7;
/** The width of a bar in the spread, in points. */
const BAND = 25;

export interface Leader {
  readonly player: Player;
  readonly isMe: boolean;
  readonly place: number;
  readonly total: number;
  /** Only for a visitor who may look at it. */
  readonly gameId?: string;
}

export interface Band {
  readonly least: number;
  readonly most: number;
  readonly players: number;
}

/** The visitor's finished card. */
export interface OwnResult {
  readonly total: number;
  readonly place: number;
  /** The share of the other players who scored less. Absent while there are none. */
  readonly betterThan?: number;
  /** The points that each turn's choices gave up. */
  readonly costs: readonly number[];
  readonly parting?: Divergence;
  /** The costliest, if it is a clear one. */
  readonly mistake?: Decision;
}

/** One day as one visitor may see it. */
export interface DayView {
  readonly day: number;
  readonly today: number;
  readonly now: number;
  readonly isClosed: boolean;
  /** How many have finished. */
  readonly players: number;
  readonly leaders: readonly Leader[];
  readonly own?: DailyTry;
  /** Yesterday's try, while it can still be finished. */
  readonly unfinishedId?: string;
  readonly streak: number;
  /** Once the visitor's try is over, or the day has closed. */
  readonly afterwards?: {
    readonly coachTotal: number;
    readonly spread: readonly Band[];
    readonly result?: OwnResult;
  };
  readonly commitment?: string;
  readonly secret?: string;
  readonly earlier: readonly { readonly day: number; readonly total: number | null }[];
}

/** Today, or an earlier day. One that nobody has played has no dice yet. */
export async function viewDay(
  context: Context,
  viewer: Viewer | undefined,
  asked?: number,
): Promise<DayView | undefined> {
  const { daily } = context.store;
  const now = context.now();
  const today = dayAt(now);
  const day = asked ?? today;
  if (day > today) return undefined;
  const secret = await daily.secretOf(day);

  const isClosed = now >= closingOf(day);
  const own = viewer && (await daily.tryOf(viewer.id, day));
  const isOpenToVisitor = isClosed || own?.isOver === true;
  const totals = await daily.totals(day);
  const eve =
    viewer && day === today && now < closingOf(day - 1) ? await daily.tryOf(viewer.id, day - 1) : undefined;
  const coach = secret && isOpenToVisitor ? await coachCardOf(context, day, secret) : undefined;
  return {
    day,
    today,
    now,
    isClosed,
    own,
    players: sum(totals.map(({ players }) => players)),
    leaders: (await daily.leaders(day, LEADERS)).map(({ userId, gameId, total, ...look }) => ({
      player: lonePlayer(look),
      isMe: userId === viewer?.id,
      place: placeOf(total, totals),
      total,
      gameId: isOpenToVisitor ? gameId : undefined,
    })),
    unfinishedId: eve && !eve.isOver ? eve.gameId : undefined,
    streak: viewer ? await streakOf(context, viewer) : 0,
    afterwards: coach && {
      coachTotal: coach.total,
      spread: spreadOf(totals),
      result: own && (await resultOf(context, viewer, own, coach, totals)),
    },
    commitment: secret && commitmentOf(secret),
    secret: isClosed ? secret : undefined,
    earlier: await daysBefore(context, viewer, day),
  };
}

/** As much of today's game as the home page shows. */
export interface Today {
  readonly day: number;
  readonly own?: DailyTry;
  readonly streak: number;
}

export async function viewToday(context: Context, viewer: Viewer): Promise<Today> {
  const day = dayAt(context.now());
  return {
    day,
    own: await context.store.daily.tryOf(viewer.id, day),
    streak: await streakOf(context, viewer),
  };
}

async function daysBefore(
  { store }: Context,
  viewer: Viewer | undefined,
  next: number,
): Promise<DayView["earlier"]> {
  const count = Math.min(EARLIER_DAYS, next - 1);
  const own = viewer ? await store.daily.finishedTries(viewer.id, next - count, next - 1) : [];
  return Array.from({ length: count }, (_, index) => next - 1 - index).map((day) => ({
    day,
    total: own.find((played) => played.day === day)?.total ?? null,
  }));
}

async function resultOf(
  context: Context,
  viewer: Viewer | undefined,
  { gameId, total }: DailyTry,
  coach: CoachCard,
  totals: readonly TotalCount[],
): Promise<OwnResult | undefined> {
  if (total === null) return undefined;
  const reviewed = await reviewGame(context, viewer, gameId);
  const [card] = isRefusal(reviewed) ? [] : reviewed.seats;
  return (
    card && {
      total,
      place: placeOf(total, totals),
      betterThan: shareBelow(total, totals),
      costs: card.review.turns.map(({ cost }) => cost),
      parting: firstDivergence(card.seat, coach),
      mistake: card.review.decisions.filter(isClear).sort((a, b) => b.cost - a.cost)[0],
    }
  );
}

/** Days finished in a row. Today's can still come, and so can yesterday's until it closes. */
async function streakOf(context: Context, viewer: Viewer): Promise<number> {
  const run = await context.store.daily.latestRun(viewer.id);
  return run && context.now() < closingOf(run.last + 1) ? run.last - run.first + 1 : 0;
}

/** Equal totals share a place. */
function placeOf(total: number, totals: readonly TotalCount[]): number {
  return totals.reduce((place, other) => (other.total > total ? place + other.players : place), 1);
}

function shareBelow(total: number, totals: readonly TotalCount[]): number | undefined {
  const others = sum(totals.map(({ players }) => players)) - 1;
  return others > 0
    ? sum(totals.map((other) => (other.total < total ? other.players : 0))) / others
    : undefined;
}

function spreadOf(totals: readonly TotalCount[]): Band[] {
  const counts = new Map<number, number>();
  for (const { total, players } of totals) {
    const band = Math.floor(total / BAND);
    counts.set(band, (counts.get(band) ?? 0) + players);
  }
  const first = Math.min(...counts.keys());
  return Array.from({ length: Math.max(0, Math.max(...counts.keys()) - first + 1) }, (_, index) => ({
    least: (first + index) * BAND,
    most: (first + index + 1) * BAND - 1,
    players: counts.get(first + index) ?? 0,
  }));
}
