import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { createClub } from "@/lib/clubs/founding";
import { enterLeague, openLeague, startLeague } from "@/lib/clubs/leagues";
import { joinClub } from "@/lib/clubs/membership";
import { clubNameSchema } from "@/lib/clubs/name";
import type { BotLevel } from "@/lib/core/game/keeper";
import { isDecided } from "@/lib/core/league/league";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { accepted, drive } from "./drive";

/** A club that the first player owns and the others have joined. */
export async function foundClub(
  context: Context,
  [owner, ...others]: readonly Viewer[],
  name = "The Kitchen Table",
): Promise<string> {
  if (!owner) throw new Error("A club needs an owner");
  const { clubId } = accepted(await createClub(context, owner, { name: clubNameSchema.parse(name) }));
  for (const other of others) accepted(await joinClub(context, other, clubId, {}));
  return clubId;
}

/** The club's owner comes first. Gives the league's number. */
export async function beginLeague(
  context: Context,
  clubId: string,
  [owner, ...others]: readonly Viewer[],
  deadlineDays = 3,
): Promise<number> {
  if (!owner) throw new Error("A league needs an owner");
  accepted(await openLeague(context, owner, clubId, { rules: "mini-dice", deadlineDays, ownerPlays: true }));
  const league = (await context.store.leagues.ofClub(clubId))?.number ?? 0;
  for (const other of others) accepted(await enterLeague(context, other, clubId, { league }));
  accepted(await startLeague(context, owner, clubId, { league }));
  return league;
}

/** These players play their cards in the round at hand, and then the jobs run. */
export async function playRound(
  context: Context,
  clubId: string,
  players: readonly Viewer[],
  skill: (player: Viewer) => BotLevel = () => "steady",
): Promise<void> {
  const league = await context.store.leagues.ofClub(clubId);
  for (const fixture of league?.rounds[league.round] ?? []) {
    const pair = fixture.sides.map(({ entrant }) => league?.entrants[entrant]?.userId);
    const seated = players.filter(({ id }) => pair.includes(id));
    if (fixture.gameId && !isDecided(fixture)) await drive(context, fixture.gameId, seated, skill);
  }
  await runDueJobs(context);
}

/** A club with one league that has its champion, and another under way. */
export async function fillWithClub(
  context: Context,
  players: readonly Viewer[],
  skill: (player: Viewer) => BotLevel,
): Promise<string> {
  const clubId = await foundClub(context, players, "Third Floor");
  for (const rounds of [players.length, 2]) {
    await beginLeague(context, clubId, players);
    for (let round = 0; round < rounds; round++) await playRound(context, clubId, players, skill);
  }
  return clubId;
}
