import type { User } from "@/db/queries/users";
import type { Name } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Payloads } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { newChallenge } from "@/lib/core/game/challenge";
import { playerIdOf } from "@/lib/core/game/keeper";
import { type Label, newDeviceGame, newGame, userSeat } from "@/lib/core/game/lobby";
import { MAX_SEATS } from "@/lib/core/rules/state";
import type { ChangedGame } from "@/lib/play/change";
import { createOnce, PLAIN_GAME } from "@/lib/play/create";
import { seatsFor } from "@/lib/play/invitations";
import { asKeeper, createOnDevice, withLabelAdded } from "@/lib/play/one-device";
import { asMember, clubOf } from "./access";
import { memberNamed } from "./members";
import type { AboutPlayer } from "./membership";
import { postJob } from "./news";
import { advanceOrFail } from "./rounds";
import { currentTally } from "./tally";

// The games that a club starts. They belong to it, and so count in its tally.

export interface Lineup {
  /** Members, as the club's forms name them. */
  readonly members: readonly string[];
}

async function membersNamed(
  context: Context,
  clubId: string,
  handles: readonly string[],
): Promise<Outcome<User[]>> {
  const members = new Map<string, User>();
  for (const handle of handles) {
    const member = await memberNamed(context, clubId, handle);
    if (!member) return refuse("no-such-member");
    members.set(member.id, member);
  }
  return [...members.values()];
}

/** An open table with a seat kept for each of them. As in a rematch, whoever cannot sit with the viewer is left out unsaid. */
export function startClubGame(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { members }: Lineup,
): Promise<Outcome<ChangedGame>> {
  return asMember(context, viewer, clubId, ({ rules, pace, deadlineDays }) =>
    createOnce(context, viewer, async (fresh) => {
      const ticked = await membersNamed(context, clubId, members);
      if (isRefusal(ticked)) return ticked;
      const barred = await context.store.blocks.eitherWay(
        viewer.id,
        ticked.map(({ id }) => id),
      );
      const host = userSeat(viewer);
      const kept = await seatsFor(
        context,
        viewer,
        ticked.filter(({ id, suspendedAt }) => suspendedAt === null && !barred.includes(id)),
        [host],
      );
      if (isRefusal(kept)) return kept;
      if (kept.length >= MAX_SEATS) return refuse("too-many-seats");
      return newGame({
        ...fresh,
        clubId,
        rules,
        pace,
        deadlineDays,
        hints: false,
        kind: "open",
        size: MAX_SEATS,
        starter: 0,
        seats: [host, ...kept],
      });
    }),
  );
}

/** Nobody can write results into the tally of someone who has blocked them. */
async function labelsFor({ store }: Context, viewer: Viewer, members: readonly User[]): Promise<Label[]> {
  const barred = await store.blocks.eitherWay(
    viewer.id,
    members.map(({ id }) => id),
  );
  return members.map(({ id, name }) => (barred.includes(id) ? { name } : { name, memberId: id }));
}

/** Seats a member who comes late to a club's score pad. */
export function addToClubPad(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { player }: AboutPlayer,
): Promise<Outcome<ChangedGame>> {
  return asKeeper(context, viewer, gameId, async (game) => {
    const club = game.clubId === null ? undefined : await clubOf(context, viewer, game.clubId);
    const member = club && (await memberNamed(context, club.id, player));
    if (!member) return refuse("no-such-member");
    const [label] = await labelsFor(context, viewer, [member]);
    return !label || game.seats.map(playerIdOf).includes(member.id) ? game : withLabelAdded(game, label);
  });
}

/** A score pad on the viewer's device. The visitors come after the members, and are in no tally. */
export function startClubPad(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { members, visitors }: Lineup & { readonly visitors: readonly Name[] },
): Promise<Outcome<ChangedGame>> {
  return asMember(context, viewer, clubId, ({ rules }) =>
    createOnDevice(context, viewer, async (fresh) => {
      const ticked = await membersNamed(context, clubId, members);
      if (isRefusal(ticked)) return ticked;
      const labels = [...(await labelsFor(context, viewer, ticked)), ...visitors.map((name) => ({ name }))];
      if (labels.length === 0) return refuse("nobody-ticked");
      if (labels.length > MAX_SEATS) return refuse("too-many-names");
      return newDeviceGame("pad", { ...fresh, clubId, rules, hints: false }, labels);
    }),
  );
}

/** An ordinary invitation to a game for two, which the other may decline. */
export function challenge(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { player }: AboutPlayer,
): Promise<Outcome<ChangedGame>> {
  return asMember(context, viewer, clubId, async ({ rules }) => {
    const other = await memberNamed(context, clubId, player);
    if (!other || other.id === viewer.id) return refuse("no-such-member");
    return createOnce(context, viewer, async (fresh) => {
      const host = userSeat(viewer);
      const kept = await seatsFor(context, viewer, [other], [host]);
      const { pace, deadlineDays, hints } = PLAIN_GAME;
      return isRefusal(kept)
        ? kept
        : newChallenge({
            ...fresh,
            clubId,
            rules,
            pace,
            deadlineDays,
            hints,
            kind: "fixed",
            size: 2,
            starter: null,
            seats: [host, ...kept],
          });
    });
  });
}

/** The job for a game that has ended: it is news to clubs' lists, and to its own club's tally, chat and league. */
export async function noteEndedGame(context: Context, { gameId }: Payloads["club-game"]): Promise<void> {
  const { store } = context;
  await store.clubBoards.addFinishedGames([gameId]);
  const { clubId, leagueId } = (await store.games.clubAndLeagueOf(gameId)) ?? {};
  if (leagueId) await advanceOrFail(context, leagueId);
  if (!clubId) return;
  await currentTally(context, clubId);
  if (await store.clubChats.of(clubId))
    await store.jobs.add([postJob(context, clubId, { topic: "results", gameId })]);
}
