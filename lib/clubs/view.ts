import type { Member } from "@/db/queries/club-boards";
import type { Club, ClubLink } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { dayAt } from "@/lib/core/game/day";
import { userIdsOf } from "@/lib/core/game/keeper";
import { lonePlayer, type Player, playersOf } from "@/lib/core/game/players";
import { clubOf } from "./access";
import { leagueView, type LeagueView } from "./league-view";
import { clubBehind, MOST_MEMBERS } from "./membership";

/** Of any list, unless all is asked for, so that a large club's page costs what a small one's does. */
const ROWS = 10;
const GAMES = 5;
const EARLIER_LEAGUES = 3;
/** Some of them may be private. */
const GAMES_READ = 3 * GAMES;

export interface ClubHeading extends Pick<Club, "id" | "name" | "size"> {
  readonly isOwner: boolean;
}

export interface Score {
  readonly place: number;
  readonly player: Player;
  readonly isMe: boolean;
  readonly days: number;
  readonly total: number;
}

/** The first rows of a list, with mine wherever it is. */
export interface Excerpt<Row> {
  readonly rows: readonly Row[];
  readonly hasMore: boolean;
}

export interface ClubGame {
  readonly id: string;
  readonly endedAt: number;
  /** The winner first. */
  readonly seats: readonly { readonly player: Player; readonly total: number; readonly isOut: boolean }[];
}

export interface MemberView {
  readonly player: Player;
  readonly isMe: boolean;
  readonly isOwner: boolean;
}

export interface ClubView extends ClubHeading, Pick<Club, "code"> {
  readonly now: number;
  readonly hasPlayedToday: boolean;
  readonly today: Excerpt<Score>;
  readonly month: Excerpt<Score>;
  readonly games: readonly ClubGame[];
  readonly members: Excerpt<MemberView>;
  readonly league?: LeagueView;
  /** I have blocked somebody who is signing up for the league, and should know what follows. */
  readonly blocksEntrant: boolean;
}

function headingOf({ id, name, size, ownerId }: Club, viewer: Viewer): ClubHeading {
  return { id, name, size, isOwner: ownerId === viewer.id };
}

export async function myClubs(context: Context, viewer: Viewer): Promise<ClubHeading[]> {
  return (await context.store.clubs.ofUser(viewer.id)).map((club) => headingOf(club, viewer));
}

/** All that someone outside learns from a link that works. */
export async function viewInvitation(
  context: Context,
  viewer: Viewer | undefined,
  link: ClubLink,
): Promise<(Pick<Club, "name" | "size"> & { isFull: boolean }) | undefined> {
  const club = await clubBehind(context, viewer, link);
  return club && { name: club.name, size: club.size, isFull: club.size >= MOST_MEMBERS };
}

export async function viewClub(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
  showsAll = false,
): Promise<ClubView | undefined> {
  const { clubBoards, leagues, blocks } = context.store;
  const club = await clubOf(context, viewer, id);
  if (!viewer || !club) return undefined;
  const now = context.now();
  const today = dayAt(now);
  const firstOfMonth = today - new Date(now).getUTCDate() + 1;
  const members = await clubBoards.members(id, today);
  const closed = await clubBoards.dailySums(club, firstOfMonth, today - 2);
  const league = await leagues.ofClub(id);
  const blocked = league?.status === "signing-up" ? await blocks.namesBlockedBy(viewer.id) : [];
  const most = showsAll ? MOST_MEMBERS : ROWS;

  const ranked = (scoreOf: (member: Member) => Pick<Score, "days" | "total">): Excerpt<Score> => {
    const all = members
      .filter(({ isPrivate, userId }) => !isPrivate || userId === viewer.id)
      .map((member) => ({ member, score: scoreOf(member) }))
      .filter(({ score }) => score.days > 0)
      .sort((a, b) => b.score.total - a.score.total);
    const rows = all
      .filter(({ member }, index) => index < most || member.userId === viewer.id)
      .map(({ member, score }) => ({
        ...score,
        place: 1 + all.findIndex((other) => other.score.total === score.total),
        player: lonePlayer(member),
        isMe: member.userId === viewer.id,
      }));
    return { rows, hasMore: rows.length < all.length };
  };

  return {
    ...headingOf(club, viewer),
    code: club.code,
    now,
    hasPlayedToday: members.some((member) => member.userId === viewer.id && member.today !== null),
    today: ranked((member) => ({ days: Number(member.today !== null), total: member.today ?? 0 })),
    month: ranked((member) => {
      const { days = 0, total = 0 } = closed.get(member.userId) ?? {};
      const yesterday = today > firstOfMonth ? member.yesterday : null;
      return {
        days: days + Number(member.today !== null) + Number(yesterday !== null),
        total: total + (member.today ?? 0) + (yesterday ?? 0),
      };
    }),
    games: await latestGames(context, viewer, id),
    members: {
      rows: members.slice(0, most).map((member) => ({
        player: lonePlayer(member),
        isMe: member.userId === viewer.id,
        isOwner: member.userId === club.ownerId,
      })),
      hasMore: members.length > most,
    },
    league: league && (await leagueView(context, viewer, league, EARLIER_LEAGUES)),
    blocksEntrant: league?.looks.some(({ name }) => blocked.includes(name ?? "")) === true,
  };
}

/** A game with a private player shows only to those who sat there. */
async function latestGames({ store }: Context, viewer: Viewer, clubId: string): Promise<ClubGame[]> {
  const ids = await store.clubBoards.latestGames(clubId, GAMES_READ);
  if (ids.length === 0) return [];
  const seated = await store.lists.seatsOf(ids);
  const hidden = await store.users.privateAmong(userIdsOf(seated));
  return ids
    .map((id) => ({ id, seats: seated.filter(({ gameId }) => gameId === id) }))
    .filter(
      ({ seats }) =>
        userIdsOf(seats).includes(viewer.id) || !userIdsOf(seats).some((userId) => hidden.includes(userId)),
    )
    .slice(0, GAMES)
    .map(({ id, seats }) => ({
      id,
      endedAt: seats[0]?.since ?? 0,
      seats: playersOf(seats)
        .flatMap((player, number) => (seats[number] ? { ...seats[number], player } : []))
        .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
        .map(({ player, total, isOut }) => ({ player, total, isOut })),
    }));
}
