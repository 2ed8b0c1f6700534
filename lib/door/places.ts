import type { ClubLink } from "@/db/queries/clubs";
import { looseName } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { clubBehind } from "@/lib/clubs/access";
import { membersOf } from "@/lib/clubs/members";
import { canBeClaimed, takesLateComers } from "@/lib/core/game/door";
import { seatOf } from "@/lib/core/game/game";
import { isUser, userIdsOf } from "@/lib/core/game/keeper";
import { lonePlayer, type Player, playerAt } from "@/lib/core/game/players";
import { loadGame } from "@/lib/play/change";
import { refusalIfKeptOut } from "@/lib/play/lobby";
import { markOf } from "@/lib/play/seat-ref";

/** A game or a club, as whoever stands at its door has reached it. */
export type Doorway = { readonly gameId: string } | ClubLink;

export type Asker = Pick<Viewer, "id" | "name">;

export interface Claimable {
  readonly userId: string;
  readonly player: Player;
  /** What names them in a claim. */
  readonly mark: string;
}

/** What the door must know of a game or a club. */
export interface Place {
  readonly id: string;
  /** The host or the owner. */
  readonly keeperId: string;
  /** The same, where someone outside may know who that is. */
  readonly keeper?: Player;
  /** Those who have a place there, the longest-standing first. */
  readonly userIds: readonly string[];
  readonly guests: readonly Claimable[];
  readonly takesLateComers: boolean;
  /** Why this visitor may not ask. */
  readonly refusal?: Refusal;
}

export async function placeAt(
  context: Context,
  viewer: Asker | undefined,
  doorway: Doorway,
): Promise<Outcome<Place>> {
  return "gameId" in doorway ? table(context, viewer, doorway.gameId) : club(context, viewer, doorway);
}

async function table(context: Context, viewer: Asker | undefined, id: string): Promise<Outcome<Place>> {
  const game = await loadGame(context, id);
  if (!game) return refuse("no-such-game");
  // Two members of a club are known to be two people.
  const memberIds = viewer && game.clubId ? await context.store.clubs.memberIds(game.clubId) : [];
  const others = viewer && memberIds.includes(viewer.id) ? memberIds : [];
  const isSeated = seatOf(game, viewer?.id) !== undefined;
  return {
    id,
    keeperId: game.hostId,
    keeper: playerAt(game.seats, seatOf(game, game.hostId) ?? -1),
    userIds: userIdsOf(game.seats.filter(({ keeper, invited }) => isUser(keeper) && !invited)),
    guests: game.seats.flatMap(({ keeper: { userId } }, number) =>
      userId && canBeClaimed(game, number) && !others.includes(userId)
        ? { userId, player: playerAt(game.seats, number), mark: markOf(id, userId) }
        : [],
    ),
    takesLateComers: takesLateComers(game),
    refusal: isSeated ? refuse("already-seated") : viewer && (await refusalIfKeptOut(context, viewer, game)),
  };
}

async function club(context: Context, viewer: Asker | undefined, link: ClubLink): Promise<Outcome<Place>> {
  const found = await clubBehind(context, viewer, link);
  if (!found) return refuse("club-link-dead");
  const members = await membersOf(context, found.id);
  const userIds = members.map(({ userId }) => userId);
  const guests = members
    .filter(({ isGuest, suspendedAt }) => isGuest && suspendedAt === null)
    .map((guest) => ({
      userId: guest.userId,
      player: lonePlayer(guest),
      mark: markOf(found.id, guest.userId),
    }));
  return {
    id: found.id,
    keeperId: found.ownerId,
    keeper: guests.find(({ userId }) => userId === found.ownerId)?.player,
    userIds,
    guests,
    takesLateComers: false,
    refusal: viewer && userIds.includes(viewer.id) ? refuse("already-member") : undefined,
  };
}

export function guestNamed({ guests }: Place, name: string): Claimable | undefined {
  return name ? guests.find(({ player }) => looseName(player.name ?? "") === looseName(name)) : undefined;
}
