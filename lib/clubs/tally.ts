import type { Person } from "@/db/queries/look";
import type { Context } from "@/lib/base/context";
import { inSteps, yieldToEventLoop } from "@/lib/base/event-loop";
import { type ClubTally, EMPTY_TALLY, winsInMonthOf, withGame } from "@/lib/core/club/tally";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { type Excerpt, excerptOf } from "./excerpt";
import { shownTo } from "./members";

/** So many games are counted at a time. */
const PAGE = 128;

/** A club's tally with every game that has finished. It adds those that the stored one lacks, which is usually none. */
export async function currentTally(
  { store: { clubTallies, lists } }: Context,
  clubId: string,
): Promise<ClubTally> {
  const stored = await clubTallies.load(clubId);
  if (!stored) return EMPTY_TALLY;
  let tally = (stored.until > 0 && stored.tally) || EMPTY_TALLY;
  const games = await clubTallies.finishedAfter(clubId, stored.until);
  for (let first = 0; first < games.length; first += PAGE) {
    if (first > 0) await yieldToEventLoop();
    const page = games.slice(first, first + PAGE);
    const seats = await lists.seatsOf(page.map(({ id }) => id));
    for (const game of page)
      tally = withGame(tally, { ...game, seats: seats.filter(({ gameId }) => gameId === game.id) });
  }
  const until = games.at(-1)?.endedAt;
  if (until) await clubTallies.save({ ...stored, until, tally });
  return tally;
}

/** Counts every club's games again. Safe while servers run. */
export async function rebuildTallies(context: Context): Promise<void> {
  for await (const clubId of inSteps(await context.store.clubTallies.reset()))
    await currentTally(context, clubId);
}

export interface TallyRow {
  readonly player: Player;
  readonly isMe: boolean;
  readonly wins: number;
  /** They won the game that the tally is shown with. */
  readonly hasJustWon: boolean;
}

export interface ClubRecord {
  readonly player: Player;
  readonly value: number;
  /** The game that the tally is shown with has set it. */
  readonly isNew: boolean;
}

export interface TallyView {
  readonly games: number;
  /** Most wins first. */
  readonly wins: Excerpt<TallyRow>;
  readonly best?: ClubRecord;
  /** From two wins on. */
  readonly run?: ClubRecord;
}

export interface TallyQuestion {
  readonly viewerId?: string;
  /** A moment in the month whose wins are asked for. Without it, those of all time. */
  readonly month?: number;
  readonly most: number;
  /** The result that it is shown with. */
  readonly gameId?: string;
}

/** Of these people, who are the members and whoever is asked to join: a new club would else have only its founder's results. */
export function tallyView(
  { games, players, last }: ClubTally,
  members: readonly Person[],
  { viewerId, month, most, gameId }: TallyQuestion,
): TallyView {
  const latest = last?.gameId === gameId ? last : undefined;
  const all = shownTo(viewerId, members).flatMap((member) => {
    const own = players[member.userId];
    if (!own) return [];
    const wins = month === undefined ? own.wins : winsInMonthOf(own, month);
    return { member, own, wins, hasJustWon: latest?.winnerIds.includes(member.userId) === true };
  });
  type Entry = (typeof all)[number];
  function recordOf(
    valueOf: (entry: Entry) => number,
    least: number,
    isRaised: (entry: Entry) => boolean,
  ): ClubRecord | undefined {
    const value = Math.max(least, ...all.map(valueOf));
    // Whoever has only equalled it has not taken it.
    const holders = all.filter((entry) => valueOf(entry) === value);
    const holder = holders.find((entry) => !isRaised(entry)) ?? holders[0];
    return holder && { player: lonePlayer(holder.member), value, isNew: isRaised(holder) };
  }
  return {
    games,
    wins: excerptOf(
      all.toSorted((a, b) => b.wins - a.wins),
      most,
      ({ member, hasJustWon }) => member.userId === viewerId || hasJustWon,
      ({ member, wins, hasJustWon }) => ({
        player: lonePlayer(member),
        isMe: member.userId === viewerId,
        wins,
        hasJustWon,
      }),
    ),
    best: recordOf(
      ({ own }) => own.best,
      1,
      ({ member }) => latest?.bestIds.includes(member.userId) === true,
    ),
    run: recordOf(
      ({ own }) => own.longestRun,
      2,
      ({ own, hasJustWon }) => hasJustWon && own.run === own.longestRun,
    ),
  };
}
