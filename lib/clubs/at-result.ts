import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { GameView } from "@/lib/game-views/game-view";
import { membersOf } from "./members";
import { noticesOf, type NoticeView } from "./news";
import { currentTally, tallyView, type TallyView } from "./tally";
import { clubHeading, type ClubHeading } from "./view";

/** Of the tally. */
const ROWS = 5;

/** What a result has to do with a club, for one visitor. */
export type ResultClub =
  | { readonly is: "member"; readonly club: ClubHeading; readonly tally: TallyView }
  | { readonly is: "invited"; readonly notice: NoticeView }
  | { readonly is: "none-yet" };

export async function clubAtResult(
  context: Context,
  viewer: Viewer | undefined,
  { id: gameId, clubId, me, seats }: GameView,
): Promise<ResultClub | undefined> {
  if (!viewer) return undefined;
  const club = clubId ? await clubHeading(context, viewer, clubId) : undefined;
  if (club) {
    const question = { viewerId: viewer.id, most: ROWS, gameId };
    const tally = tallyView(
      await currentTally(context, club.id),
      [...(await membersOf(context, club.id)), ...(await context.store.clubNotices.invited(club.id))],
      question,
    );
    return { is: "member", club, tally };
  }
  if (clubId && (await context.store.clubs.byId(clubId))) {
    const notice = (await noticesOf(context, viewer.id, clubId)).find(({ kind }) => kind === "invited");
    return notice && { is: "invited", notice };
  }
  return me?.name && seats.some(({ isMe, role }) => !isMe && (role === "account" || role === "guest"))
    ? { is: "none-yet" }
    : undefined;
}
