import type { HeadToHead, RivalRow, Selection } from "@/db/queries/stats";
import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { sum } from "@/lib/core/rules/dice";
import type { Card, RuleSetId } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES } from "@/lib/core/rules/rule-sets";
import { expectedRest } from "@/lib/core/strategy/coach";
import { EMPTY_SUMMARY, type Summary } from "@/lib/core/strategy/summary";
import { type History, historyOf, type HistoryQuery } from "./history";
import { shownRating } from "./scale";

/** How many games the charts over time reach back, which keeps a long career as cheap to show as a short one. */
const CHARTED_GAMES = 100;
const RIVALS_AT_FIRST = 10;
const RIVALS_AT_MOST = 1000;

export interface ProfileQuery extends HistoryQuery {
  readonly rules?: RuleSetId;
  /** Leave out games with bots or hints. */
  readonly isUnaided?: boolean;
  readonly allRivals?: boolean;
}

export interface Rival extends Pick<RivalRow, "games" | "ahead" | "behind">, Player {
  readonly isViewer: boolean;
}

export interface Statistics {
  readonly rules: RuleSetId;
  readonly games: number;
  /** Whether leaving out games with bots or hints makes a difference. */
  readonly hasAidedGames: boolean;
  readonly summary: Summary;
  readonly rating?: { readonly value: number; readonly games: number; readonly isEstablished: boolean };
  /** The latest full cards and ratings, oldest first. */
  readonly cards: readonly { readonly total: number; readonly cost: number }[];
  readonly ratings: readonly number[];
  readonly perfect: { readonly mean: number; readonly categories: Card };
  readonly rivals: readonly Rival[];
  readonly hasMoreRivals: boolean;
  readonly history: History;
  /** Finished daily games, which are in none of the figures. */
  readonly daily?: { readonly count: number; readonly last: number };
}

export interface Profile {
  readonly name: string;
  readonly isMine: boolean;
  readonly isPrivate: boolean;
  readonly player: Player;
  /** How often this player finished ahead of the viewer and behind, in all rule sets. */
  readonly againstMe?: HeadToHead;
  /** Absent on someone else's private profile. */
  readonly statistics?: Statistics;
}

function gamesIn(summary: Summary): number {
  return sum(Object.values(summary.results));
}

export async function viewProfile(
  context: Context,
  viewer: Viewer | undefined,
  name: string,
  query: ProfileQuery,
): Promise<Outcome<Profile>> {
  const user = await findUser(context, name);
  if (!user) return refuse("no-such-player");
  const isMine = user.id === viewer?.id;
  const statistics =
    isMine || !user.isPrivate ? await statisticsOf(context, viewer, user.id, query) : undefined;
  const againstMe =
    statistics && viewer && !isMine ? await context.store.stats.between(user.id, viewer.id) : undefined;
  return {
    name: user.name,
    player: lonePlayer(user),
    againstMe,
    isMine,
    isPrivate: user.isPrivate,
    statistics,
  };
}

async function statisticsOf(
  context: Context,
  viewer: Viewer | undefined,
  userId: string,
  query: ProfileQuery,
): Promise<Statistics> {
  const { stats } = context.store;
  const summaries = await stats.summaries(userId);
  const mostPlayed = summaries.toSorted((a, b) => gamesIn(b.summary) - gamesIn(a.summary))[0]?.rules;
  const rules = query.rules ?? mostPlayed ?? DEFAULT_RULES;
  const summaryOf = (scope: Selection["scope"]): Summary =>
    summaries.find((row) => row.rules === rules && row.scope === scope)?.summary ?? EMPTY_SUMMARY;
  const selection: Selection = { userId, rules, scope: query.isUnaided ? "unaided" : "all" };
  const summary = summaryOf(selection.scope);
  const rivalCount = query.allRivals ? RIVALS_AT_MOST : RIVALS_AT_FIRST;

  const rating = await stats.rating(userId, rules);
  const [cards, rated, rivals, withViewer, history] = await Promise.all([
    stats.latestWith(selection, "cost", CHARTED_GAMES),
    rating ? stats.latestWith(selection, "rating", CHARTED_GAMES) : [],
    stats.rivals(selection, rivalCount + 1),
    viewer ? stats.rivals(selection, 1, viewer.id) : [],
    historyOf(context, selection, query),
  ]);
  const coach = context.coaches(rules);

  return {
    rules,
    games: gamesIn(summary),
    hasAidedGames: gamesIn(summaryOf("all")) > gamesIn(summaryOf("unaided")),
    summary,
    rating: rating && {
      value: shownRating(rating.mu),
      games: rating.games,
      isEstablished: rating.isEstablished,
    },
    cards: cards.reverse().map(({ total, value }) => ({ total, cost: Math.max(0, value) })),
    ratings: rated.reverse().map(({ value }) => value),
    perfect: { mean: expectedRest(coach, {}), categories: coach.means },
    rivals: [
      ...withViewer,
      ...rivals.slice(0, rivalCount).filter(({ opponent }) => opponent !== viewer?.id),
    ].map((row) => rivalOf(row, viewer)),
    hasMoreRivals: !query.allRivals && rivals.length > rivalCount,
    history,
    daily: await context.store.daily.finishedDays(userId),
  };
}

function rivalOf({ opponent, name, isGuest, ...record }: RivalRow, viewer: Viewer | undefined): Rival {
  const bot = BOT_LEVELS.find((level) => level === opponent) ?? null;
  return {
    ...record,
    ...lonePlayer({ name, bot, isGuest }),
    isViewer: opponent === viewer?.id,
  };
}
