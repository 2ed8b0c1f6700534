import type { HeadToHead, Selection } from "@/db/queries/stats";
import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { sum } from "@/lib/core/rules/dice";
import type { Card, NamedRulesId } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, HOUSE, isNamed, type RulesGroup } from "@/lib/core/rules/rule-sets";
import { expectedRest } from "@/lib/core/strategy/coach";
import { EMPTY_SUMMARY, type Summary } from "@/lib/core/strategy/summary";
import { type History, historyOf, type HistoryQuery } from "./history";
import { closestRivals, headToHead, type Rival, rivalOf } from "./rivals";
import { shownRating } from "./scale";

/** How many games the charts over time reach back, which keeps a long career as cheap to show as a short one. */
const CHARTED_GAMES = 100;
const RIVALS_AT_FIRST = 10;
const RIVALS_AT_MOST = 1000;

export interface ProfileQuery extends HistoryQuery {
  readonly rules?: RulesGroup;
  /** Leave out games with bots or hints. */
  readonly isUnaided?: boolean;
  readonly allRivals?: boolean;
}

export interface Statistics {
  readonly rules: RulesGroup;
  /** Whether there are any games under house rules. */
  readonly hasHouseGames: boolean;
  readonly games: number;
  /** Whether leaving out games with bots or hints makes a difference. */
  readonly hasAidedGames: boolean;
  readonly summary: Summary;
  readonly rating?: { readonly value: number; readonly games: number; readonly isEstablished: boolean };
  /** The latest full cards and ratings, oldest first. */
  readonly cards: readonly { readonly total: number; readonly cost: number }[];
  readonly ratings: readonly number[];
  /** House rules have no means. */
  readonly perfect?: { readonly rules: NamedRulesId; readonly mean: number; readonly categories: Card };
  readonly rivals: readonly (Rival & { readonly isViewer: boolean })[];
  readonly hasMoreRivals: boolean;
  readonly history: History;
  /** Finished daily games, which are in none of the figures. */
  readonly daily?: { readonly count: number; readonly last: number };
}

export interface Profile {
  readonly name: string;
  readonly isMine: boolean;
  /** The files are at the address of a username, which a guest has not. */
  readonly canDownload: boolean;
  readonly isPrivate: boolean;
  readonly player: Player;
  /** How often the viewer finished ahead of this player and behind, in all rule sets. */
  readonly myRecord?: HeadToHead;
  /** Absent on someone else's private profile. */
  readonly statistics?: Statistics;
}

function gamesIn(summary: Summary): number {
  return sum(Object.values(summary.results));
}

/** Without a name it is the viewer's own, which is the only way to a guest's. */
export async function viewProfile(
  context: Context,
  viewer: Viewer | undefined,
  name: string | undefined,
  query: ProfileQuery,
): Promise<Outcome<Profile>> {
  const user =
    name === undefined
      ? viewer && (await context.store.users.byId(viewer.id))
      : await findUser(context, name);
  if (!user) return refuse("no-such-player");
  const isMine = user.id === viewer?.id;
  const statistics =
    isMine || !user.isPrivate ? await statisticsOf(context, viewer, user.id, query) : undefined;
  const myRecord =
    statistics && viewer && !isMine ? await headToHead(context, viewer.id, user.id) : undefined;
  return {
    name: user.name,
    player: lonePlayer(user),
    myRecord,
    isMine,
    canDownload: isMine && !user.isGuest,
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
  return {
    rules,
    hasHouseGames: summaries.some((row) => row.rules === HOUSE),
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
    perfect: isNamed(rules)
      ? { rules, mean: expectedRest(context.coaches(rules), {}), categories: context.coaches(rules).means }
      : undefined,
    rivals: [
      ...withViewer,
      ...rivals.slice(0, rivalCount).filter(({ opponent }) => opponent !== viewer?.id),
    ].map((row) => ({ ...rivalOf(row), isViewer: row.opponent === viewer?.id })),
    hasMoreRivals: !query.allRivals && rivals.length > rivalCount,
    history,
    daily: await context.store.daily.finishedDays(userId),
  };
}

/** What "Me" opens with. Its figures are over all rule sets. */
export interface Career {
  readonly games: number;
  readonly wins: number;
  /** Absent before the first full card. */
  readonly best?: number;
  readonly rivals: readonly Rival[];
}

export async function viewCareer(context: Context, viewer: Viewer): Promise<Career> {
  const summaries = (await context.store.stats.summaries(viewer.id)).flatMap(({ scope, summary }) =>
    scope === "all" ? summary : [],
  );
  const bests = summaries.flatMap(({ cards, best }) => (cards > 0 ? best : []));
  return {
    games: sum(summaries.map(gamesIn)),
    wins: sum(summaries.map(({ results }) => results.won + results.tied)),
    best: bests.length > 0 ? Math.max(...bests) : undefined,
    rivals: await closestRivals(context, viewer.id),
  };
}
