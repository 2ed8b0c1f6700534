import type { Member } from "@/db/queries/club-boards";
import type { Club } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { bestDays } from "@/lib/core/club/month";
import { dayAt } from "@/lib/core/game/day";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { sum } from "@/lib/core/rules/dice";
import { type Excerpt, excerptOf } from "./excerpt";
import { shownTo } from "./members";

/** On the daily game's own page. */
const [CLUBS_ON_A_DAY, ROWS_ON_A_DAY] = [3, 5];

export interface Score {
  readonly place: number;
  readonly player: Player;
  readonly isMe: boolean;
  readonly days: number;
  readonly total: number;
}

/** Members by the sum of these totals in the daily game. Whoever has none is left out. */
export function ranked(
  members: readonly Member[],
  totalsOf: (member: Member) => readonly (number | null)[],
  most: number,
  viewerId?: string,
): Excerpt<Score> {
  const all = shownTo(viewerId, members)
    .map((member) => {
      const totals = bestDays(totalsOf(member).filter((total) => total !== null));
      return { member, days: totals.length, total: sum(totals) };
    })
    .filter(({ days }) => days > 0)
    .sort((a, b) => b.total - a.total);
  return excerptOf(
    all,
    most,
    ({ member }) => member.userId === viewerId,
    ({ member, ...score }) => ({
      ...score,
      place: 1 + all.findIndex((other) => other.total === score.total),
      player: lonePlayer(member),
      isMe: member.userId === viewerId,
    }),
  );
}

/** By each member's best days since the 1st. */
export async function monthScores(
  context: Context,
  club: Club,
  members: readonly Member[],
  most: number,
  viewerId: string,
): Promise<Excerpt<Score>> {
  const today = dayAt(context.now());
  const first = today - new Date(context.now()).getUTCDate() + 1;
  const closed = await context.store.clubBoards.bestDays(club, first, today - 2);
  return ranked(
    members,
    (member) => [...(closed.get(member.userId) ?? []), member.today, today > first ? member.yesterday : null],
    most,
    viewerId,
  );
}

export interface ClubDay extends Pick<Club, "id" | "name"> {
  readonly scores: Excerpt<Score>;
}

/** A day in the viewer's first clubs, where somebody else has finished it. */
export async function dayInClubs({ store }: Context, viewer: Viewer, day: number): Promise<ClubDay[]> {
  const days: ClubDay[] = [];
  for (const { id, name } of (await store.clubs.ofUser(viewer.id)).slice(0, CLUBS_ON_A_DAY)) {
    const scores = ranked(
      await store.clubBoards.members(id, day),
      ({ today }) => [today],
      ROWS_ON_A_DAY,
      viewer.id,
    );
    if (scores.rows.some(({ isMe }) => !isMe)) days.push({ id, name, scores });
  }
  return days;
}
