import type { User } from "@/db/queries/users";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { offersMail } from "@/lib/base/settings";
import { seatOf } from "@/lib/core/game/game";
import { isUser } from "@/lib/core/game/keeper";
import { loadGame } from "@/lib/play/change";

export interface Channels {
  /** The session of each device that takes push alerts. */
  readonly devices: readonly string[];
  readonly byMail: boolean;
}

export async function channelsOf({ store, settings, now }: Context, user: User): Promise<Channels> {
  const devices = user.alertByPush ? await store.subscriptions.ofUser(user.id, now()) : [];
  return {
    devices: devices.map(({ sessionId }) => sessionId),
    byMail: offersMail(settings) && user.emailConfirmed && user.alertByMail,
  };
}

export async function takesAlerts(context: Context, userId: string): Promise<boolean> {
  const user = await context.store.users.byId(userId);
  const channels = user && (await channelsOf(context, user));
  return channels !== undefined && (channels.byMail || channels.devices.length > 0);
}

/** Whether alerts about a game cannot get to a fellow player. It does not say why, and takes no notice of blocks. */
export async function isOutOfReach(
  context: Context,
  viewer: Viewer,
  gameId: string,
  seat: number,
): Promise<boolean> {
  const game = await loadGame(context, gameId);
  const other = game && seatOf(game, viewer.id) !== undefined && game.seats[seat];
  if (!other || !isUser(other.keeper)) return false;
  return other.muted || !(await takesAlerts(context, other.keeper.userId));
}
