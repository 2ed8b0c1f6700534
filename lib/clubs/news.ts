import { type ClubNews, type ClubNotice, NO_NEWS } from "@/db/queries/club-notices";
import type { NewJob } from "@/db/queries/jobs";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type ChatPost, job } from "@/lib/base/job";
import { DAY } from "@/lib/base/time";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import type { League } from "@/lib/core/league/league";

const SHOWN_FOR = 30 * DAY;
const SHOWN_AT_ONCE = 10;

/** What a club has to tell me, as the home page, the club's page and alerts all say it. */
export interface NoticeView extends Pick<ClubNotice, "clubId" | "kind"> {
  readonly club: string;
  /** Who invites me or is back, or a league's champions. */
  readonly players: readonly Player[];
  readonly league?: number;
}

/** A notice and an alert for each of these users. */
export function newsFor(
  { now }: Context,
  userIds: readonly string[],
  notice: Pick<ClubNotice, "clubId" | "kind" | "about">,
): ClubNews {
  const [{ clubId: placeId, kind }, at] = [notice, now()];
  return {
    notices: userIds.map((userId) => ({ ...notice, userId, at })),
    jobs: userIds.map((userId) => job("alert", { event: "club", kind, userId, placeId, at }, at)),
  };
}

/** All members but the one who opened it are told that a league takes sign-ups, and all who won it. The chat hears of its start too. */
export async function leagueNews(
  context: Context,
  { id, clubId, status }: League,
  actorId?: string,
): Promise<ClubNews> {
  if (status === "cancelled") return NO_NEWS;
  const members = (await context.store.clubs.memberIds(clubId)).filter((userId) => userId !== actorId);
  const kind = status === "finished" ? "league-won" : "league-open";
  const { notices, jobs } =
    status === "playing" ? NO_NEWS : newsFor(context, members, { clubId, kind, about: id });
  return { notices, jobs: [...jobs, postJob(context, clubId, { topic: "league", leagueId: id, status })] };
}

export function postJob({ now }: Context, clubId: string, post: ChatPost): NewJob {
  return job("chat-post", { clubId, post }, now());
}

/** Newest first, at all clubs or one, and without those that have been overtaken. */
export async function noticesOf(context: Context, userId: string, clubId?: string): Promise<NoticeView[]> {
  const rows = (await context.store.clubNotices.ofUser(userId)).filter(
    (row) => context.now() - row.at < SHOWN_FOR && row.clubId === (clubId ?? row.clubId),
  );
  const views: NoticeView[] = [];
  for (const row of rows) {
    const details = views.length < SHOWN_AT_ONCE && (await detailsOf(context, row));
    if (details) views.push({ clubId: row.clubId, club: row.club, kind: row.kind, ...details });
  }
  return views;
}

async function detailsOf(
  { store }: Context,
  { kind, about, userId, clubId }: ClubNotice,
): Promise<Pick<NoticeView, "players" | "league"> | undefined> {
  if (kind === "chat-gone") return (await store.clubChats.of(clubId))?.isGone ? { players: [] } : undefined;
  if (kind !== "league-open" && kind !== "league-won")
    return { players: [lonePlayer((about && (await store.users.byId(about))) || {})] };
  const league = about ? await store.leagues.load(about) : undefined;
  if (!league) return undefined;
  const { status, entrants, looks, championIds, number } = league;
  if (kind === "league-open" && (status !== "signing-up" || entrants.some((one) => one.userId === userId)))
    return undefined;
  return {
    league: number,
    players: looks.filter((_, index) => championIds.includes(entrants[index]?.userId ?? "")).map(lonePlayer),
  };
}

/** To dismiss an invitation is to decline it. */
export async function dismissNotice(
  { store: { clubNotices } }: Context,
  viewer: Viewer,
  named: Readonly<Record<"clubId" | "kind", string>>,
): Promise<null> {
  const notice = (await clubNotices.ofUser(viewer.id)).find(
    ({ clubId, kind }) => clubId === named.clubId && kind === named.kind,
  );
  if (notice) await clubNotices.remove(notice);
  return null;
}
