import type { Member } from "@/db/queries/club-boards";
import type { Club, ClubLink, ClubTerms } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { dayAt } from "@/lib/core/game/day";
import { holidayAt } from "@/lib/core/game/holiday";
import { lonePlayer, type Player } from "@/lib/core/game/players";
import { clubBehind, clubOf } from "./access";
import { monthScores, ranked, type Score } from "./daily-scores";
import { type Excerpt, excerptOf } from "./excerpt";
import { type ClubGame, latestGames, type RunningGame, runningGames } from "./game-lists";
import { leagueView, type LeagueView } from "./league-view";
import { handleOf, membersOf, shownTo } from "./members";
import { MOST_MEMBERS } from "./membership";
import { noticesOf, type NoticeView } from "./news";
import { unreadIn } from "./talk";
import { currentTally, tallyView, type TallyView } from "./tally";

/** Of any list, unless all is asked for. */
const ROWS = 10;
const EARLIER_LEAGUES = 3;
const FACES = 7;

export interface ClubHeading extends Pick<Club, "id" | "name" | "size"> {
  readonly isOwner: boolean;
}

export interface MemberView {
  readonly player: Player;
  /** What names them in a form. */
  readonly handle: string;
  readonly isOnHoliday: boolean;
  readonly isMe: boolean;
  readonly isOwner: boolean;
}

export interface ClubView extends ClubHeading, ClubTerms, Pick<Club, "code"> {
  readonly now: number;
  readonly day: number;
  readonly hasPlayedToday: boolean;
  readonly running: readonly RunningGame[];
  readonly tally: TallyView;
  readonly today: Excerpt<Score>;
  /** As it may be passed on, which is without any private member. */
  readonly todayForAll: readonly Score[];
  readonly month: Excerpt<Score>;
  readonly games: readonly ClubGame[];
  readonly members: Excerpt<MemberView>;
  /** Those who are asked to join. */
  readonly invited: readonly Player[];
  readonly unread: number;
  readonly notices: readonly NoticeView[];
  readonly league?: LeagueView;
  /** I have blocked somebody who is signing up for the league, and should know what follows. */
  readonly blocksEntrant: boolean;
}

export interface ClubQuestion {
  readonly showsAll?: boolean;
  /** The tally's wins are this month's. */
  readonly isMonth?: boolean;
}

function headingOf({ id, name, size, ownerId }: Club, viewer: Viewer): ClubHeading {
  return { id, name, size, isOwner: ownerId === viewer.id };
}

export async function myClubs(context: Context, viewer: Viewer): Promise<ClubHeading[]> {
  return (await context.store.clubs.ofUser(viewer.id)).map((club) => headingOf(club, viewer));
}

export async function clubHeading(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<ClubHeading | undefined> {
  const club = await clubOf(context, viewer, id);
  return viewer && club && headingOf(club, viewer);
}

export interface ClubInvitation extends Pick<Club, "name" | "size"> {
  readonly isFull: boolean;
  /** Without names, since a link names no account. */
  readonly faces: readonly Pick<Player, "colour" | "emoji" | "role">[];
}

/** What someone outside learns from a link that works. */
export async function viewInvitation(
  context: Context,
  viewer: Viewer | undefined,
  link: ClubLink,
): Promise<ClubInvitation | undefined> {
  const club = await clubBehind(context, viewer, link);
  if (!club) return undefined;
  const faces = (await membersOf(context, club.id))
    .slice(0, FACES)
    .map(lonePlayer)
    .map(({ colour, emoji, role }) => ({ colour, emoji, role }));
  return { name: club.name, size: club.size, isFull: club.size >= MOST_MEMBERS, faces };
}

export async function viewClub(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
  { showsAll, isMonth }: ClubQuestion = {},
): Promise<ClubView | undefined> {
  const { leagues, blocks } = context.store;
  const club = await clubOf(context, viewer, id);
  if (!viewer || !club) return undefined;
  const now = context.now();
  const members = await membersOf(context, id);
  const invited = await context.store.clubNotices.invited(id);
  const league = await leagues.ofClub(id);
  const blocked = league?.status === "signing-up" ? await blocks.namesBlockedBy(viewer.id) : [];
  const most = showsAll ? MOST_MEMBERS : ROWS;
  const isMe = ({ userId }: Member): boolean => userId === viewer.id;
  const { code, rules, pace, deadlineDays } = club;
  const today = ranked(members, (member) => [member.today], most, viewer.id);
  return {
    ...headingOf(club, viewer),
    code,
    rules,
    pace,
    deadlineDays,
    now,
    day: dayAt(now),
    hasPlayedToday: members.some((member) => isMe(member) && member.today !== null),
    running: await runningGames(context, viewer, id),
    tally: tallyView(await currentTally(context, id), [...members, ...invited], {
      viewerId: viewer.id,
      most,
      month: isMonth ? now : undefined,
    }),
    today,
    todayForAll: members.find(isMe)?.isPrivate
      ? ranked(members, (member) => [member.today], most).rows
      : today.rows,
    month: await monthScores(context, club, members, most, viewer.id),
    games: await latestGames(context, viewer, id),
    members: excerptOf(members, most, isMe, (member) => ({
      player: lonePlayer(member),
      handle: handleOf(id, member),
      isOnHoliday: holidayAt(member.holidays, now) !== undefined,
      isMe: isMe(member),
      isOwner: member.userId === club.ownerId,
    })),
    invited: shownTo(viewer.id, invited).map(lonePlayer),
    unread: await unreadIn(context, viewer, club),
    notices: await noticesOf(context, viewer.id, id),
    league: league && (await leagueView(context, viewer, league, EARLIER_LEAGUES)),
    blocksEntrant:
      league?.looks.some(({ name, isGuest }) => !isGuest && blocked.includes(name ?? "")) === true,
  };
}
