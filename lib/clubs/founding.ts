import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, newId } from "@/lib/base/context";
import { once } from "@/lib/base/double-tap";
import { isRefusal, type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { orConflict } from "@/lib/base/retry";
import { withinLimits } from "@/lib/base/throttle";
import { HOUR } from "@/lib/base/time";
import { type Game, seatOf } from "@/lib/core/game/game";
import { isUser, userIdsOf } from "@/lib/core/game/keeper";
import { blockedAmong } from "@/lib/play/blocked";
import { withLatestGame } from "@/lib/play/change";
import { clubOf, invitationTo } from "./access";
import { type ClubNameCommand, refusalOfAnotherClub } from "./membership";
import { newsFor } from "./news";

const CLUBS_PER_HOUR = 20;
/** Of a game's rematches, so many come along into a new club. */
const MOST_REMATCHES = 50;

async function refusalOfFounder(context: Context, viewer: Viewer): Promise<Refusal | undefined> {
  if (viewer.name === "") return refuse("guest-name-missing", "player");
  const limit = { of: ["clubs", viewer.id], most: CLUBS_PER_HOUR, per: HOUR };
  return (
    (await refusalOfAnotherClub(context, viewer)) ??
    ((await withinLimits(context, limit)) ? undefined : refuse("too-often"))
  );
}

export async function createClub(
  context: Context,
  viewer: Viewer,
  { name }: ClubNameCommand,
): Promise<Outcome<{ clubId: string }>> {
  const club = { id: newId(context), name, ownerId: viewer.id, code: newId(context) };
  const clubId = await once(
    context,
    "club",
    club.id,
    async (receipt) =>
      (await refusalOfFounder(context, viewer)) ??
      orConflict(context.store.clubs.create(club, context.now(), receipt)),
  );
  return isRefusal(clubId) ? clubId : { clubId };
}

/** Makes a club of those who played a game, which counts with its rematches. Whoever asks second is led to that club. */
export function foundClubOn(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { name }: ClubNameCommand,
): Promise<Outcome<{ clubId: string }>> {
  const { clubs } = context.store;
  return withLatestGame(context, gameId, async (game) => {
    if (seatOf(game, viewer.id) === undefined) return refuse("not-seated");
    if (game.status !== "finished") return refuse("not-over");
    if (game.clubId && (await clubs.byId(game.clubId))) {
      // A club's address can let people in, so a visitor at its table is not told it.
      const isWelcome =
        (await clubOf(context, viewer, game.clubId)) ?? (await invitationTo(context, viewer, game.clubId));
      return isWelcome ? { clubId: game.clubId } : refuse("not-in-club");
    }
    const barred = await blockedAmong(context, viewer.id, game.seats);
    const others = userIdsOf(game.seats.filter(({ keeper }) => isUser(keeper) && !keeper.isSuspended)).filter(
      (id) => id !== viewer.id && !barred.includes(id),
    );
    const refusal = others.length === 0 ? refuse("nobody-for-club") : await refusalOfFounder(context, viewer);
    if (refusal) return refusal;
    const { rules, pace, deadlineDays } = game;
    const club = {
      id: newId(context),
      name,
      ownerId: viewer.id,
      code: newId(context),
      rules,
      pace,
      deadlineDays,
    };
    const games = (await withRematches(context, game)).map((before) => ({
      before,
      after: { ...before, clubId: club.id },
    }));
    const news = newsFor(context, others, { clubId: club.id, kind: "invited", about: viewer.id });
    return (
      (await orConflict(clubs.create(club, context.now(), undefined, games, news))) ?? { clubId: club.id }
    );
  });
}

/** Up to the first that another club has been made of. */
async function withRematches({ store }: Context, first: Game): Promise<Game[]> {
  const games = [first];
  for (let id = first.rematchId; id && games.length <= MOST_REMATCHES;) {
    const next = await store.games.load(id);
    if (next?.clubId !== first.clubId) break;
    games.push(next);
    id = next.rematchId;
  }
  return games;
}
