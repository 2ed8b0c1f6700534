import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import type { Game } from "@/lib/core/game/game";
import { clubOf } from "./access";
import { currentTally } from "./tally";

// What the rest of the product is told about clubs.

const TITLES_SHOWN = 5;

export interface Titles {
  readonly count: number;
  readonly latest: readonly {
    readonly wonAt: number;
    /** Only for a viewer who is in that club. */
    readonly league?: { readonly clubId: string; readonly clubName: string; readonly number: number };
  }[];
}

/** The leagues that a player has won. */
export async function titlesOf(context: Context, viewer: Viewer | undefined, name: string): Promise<Titles> {
  const user = await findUser(context, name, "same");
  const won =
    user && (!user.isPrivate || user.id === viewer?.id) ? await context.store.leagues.wonBy(user.id) : [];
  const latest = won.slice(0, TITLES_SHOWN).map(async ({ clubId, number, endedAt }) => {
    const club = await clubOf(context, viewer, clubId);
    return { wonAt: endedAt ?? 0, league: club && { clubId, clubName: club.name, number } };
  });
  return { count: won.length, latest: await Promise.all(latest) };
}

export interface LeagueRound {
  readonly clubId: string;
  readonly club: string;
  readonly round: number;
  readonly rounds: number;
}

/** Which round of which club's league a game is, for one of its players and while the league is played. */
export async function roundOfGame(
  { store }: Context,
  userId: string,
  { id, clubId, leagueId }: Pick<Game, "id" | "clubId" | "leagueId">,
): Promise<LeagueRound | undefined> {
  const league = leagueId ? await store.leagues.load(leagueId) : undefined;
  if (!clubId || league?.status !== "playing") return undefined;
  const round = league.rounds.findIndex((fixtures) => fixtures.some(({ gameId }) => gameId === id));
  const club = await store.clubs.ofMember(clubId, userId);
  return club && { clubId, club: club.name, round: round + 1, rounds: league.rounds.length };
}

/** The viewer's part in clubs and leagues, for their download. */
export async function clubRecords(
  context: Context,
  viewer: Viewer,
): Promise<Record<"memberships" | "leagues" | "messages", object[]>> {
  const { store } = context;
  const memberships = [];
  for await (const { id, name, ownerId, joinedAt } of inSteps(await store.clubs.ofUser(viewer.id))) {
    const tally = (await currentTally(context, id)).players[viewer.id];
    memberships.push({ clubId: id, name, isOwner: ownerId === viewer.id, joinedAt, tally });
  }
  return {
    memberships,
    messages: await store.clubTalk.messagesBy(viewer.id),
    leagues: (await store.leagues.ofUser(viewer.id)).map(({ id, ...league }) => league),
  };
}
