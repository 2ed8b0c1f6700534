import type { Club, OwnClub } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { once } from "@/lib/base/double-tap";
import type { Outcome } from "@/lib/base/refusals";
import { orConflict } from "@/lib/base/retry";
import { lonePlayer } from "@/lib/core/game/players";
import { MESSAGES_SHOWN, type MessageView, refusalToTalk } from "@/lib/talk/talk";
import { asMember, clubOf } from "./access";

export interface ClubTalk extends Pick<Club, "id" | "name"> {
  readonly now: number;
  /** The latest messages, oldest first. */
  readonly messages: readonly MessageView[];
}

export async function sayInClub(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { text }: { readonly text: string },
): Promise<Outcome<string>> {
  const message = { userId: viewer.id, text, at: context.now() };
  return (
    (await refusalToTalk(context, viewer)) ??
    asMember(context, viewer, clubId, (club) =>
      once(context, "message", clubId, (receipt) =>
        orConflict(context.store.clubTalk.add(club, message, receipt)),
      ),
    )
  );
}

/** To look at it is to have read it. */
export async function readClubTalk(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
): Promise<ClubTalk | undefined> {
  const { clubTalk } = context.store;
  const club = await clubOf(context, viewer, id);
  if (!viewer || !club) return undefined;
  const rows = await clubTalk.latest(id, viewer.id, MESSAGES_SHOWN);
  if (club.readUpTo < club.said) await clubTalk.markRead(club, viewer.id);
  return {
    id,
    name: club.name,
    now: context.now(),
    messages: rows.reverse().map(({ version, text, at, ...look }) => ({
      id: version,
      player: lonePlayer(look),
      text,
      at,
      isUnread: false,
    })),
  };
}

export async function unreadIn(
  { store }: Context,
  viewer: Viewer,
  { id, said, readUpTo }: OwnClub,
): Promise<number> {
  const rows = readUpTo < said ? await store.clubTalk.latest(id, viewer.id, MESSAGES_SHOWN, readUpTo) : [];
  return rows.filter(({ userId }) => userId !== viewer.id).length;
}
