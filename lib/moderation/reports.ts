import { createHmac } from "node:crypto";
import type { Report } from "@/db/queries/reports";
import { findUser } from "@/lib/accounts/find";
import type { Viewer } from "@/lib/accounts/sessions";
import { alertsForOwners } from "@/lib/base/alert-owners";
import { type Context, idFrom, isId } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { withinLimits } from "@/lib/base/throttle";
import { DAY } from "@/lib/base/time";
import { dayAt } from "@/lib/core/game/day";
import { seatOf } from "@/lib/core/game/game";
import { isUser } from "@/lib/core/game/keeper";
import { lonePlayer, type Player, playerAt } from "@/lib/core/game/players";
import { loadGame } from "@/lib/play/change";
import { isAtTable } from "@/lib/talk/talk";

/** More than the table shows, so that a message cannot be buried under a few others. */
const MESSAGES = 100;
export const REPORTS_AT_ONCE = 10;
const FORMS_PER_DAY = 10;

/** Where the viewer saw it: at a table, in a club, or on a profile. */
export type ReportSource =
  { readonly game: string } | { readonly club: string } | { readonly player: string };

/** A name or a message, as the viewer may report it. */
export interface Reportable {
  /** Changes with the text, so a form cannot report other words than those that it showed. */
  readonly id: string;
  readonly player: Player;
  readonly message?: { readonly text: string; readonly at: number };
  readonly isReported: boolean;
}

type Evidence = Pick<Report, "subjectId" | "text" | "gameId" | "clubId" | "message">;
type Candidate = Pick<Reportable, "player" | "message"> & { readonly matter: Evidence };

/** A name is one matter wherever it is seen. */
function keyOf({ subjectId, text, gameId, clubId, message }: Evidence): string {
  return JSON.stringify(message === null ? [subjectId, text] : [gameId ?? clubId, message]);
}

async function candidatesAt(
  context: Context,
  viewer: Viewer,
  place: ReportSource,
): Promise<Outcome<Candidate[]>> {
  if ("club" in place) return candidatesInClub(context, viewer, place.club);
  if ("player" in place) {
    const user = await findUser(context, place.player);
    if (!user) return refuse("no-such-player");
    return [
      {
        player: lonePlayer(user),
        matter: { subjectId: user.id, text: user.name, gameId: null, clubId: null, message: null },
      },
    ];
  }
  const game = await loadGame(context, place.game);
  if (!game) return refuse("no-such-game");
  const talk = isAtTable(game, viewer) ? await context.store.talk.latest(game.id, viewer.id, MESSAGES) : [];
  return [
    ...game.seats.flatMap(({ keeper }, seat) =>
      isUser(keeper) && keeper.name
        ? {
            player: playerAt(game.seats, seat),
            matter: {
              subjectId: keeper.userId,
              text: keeper.name,
              gameId: game.id,
              clubId: null,
              message: null,
            },
          }
        : [],
    ),
    ...talk.map(({ version, userId, text, at, ...look }) => {
      const seat = seatOf(game, userId);
      return {
        player: seat === undefined ? lonePlayer(look) : playerAt(game.seats, seat),
        message: { text, at },
        matter: { subjectId: userId, text, gameId: game.id, clubId: null, message: version },
      };
    }),
  ];
}

/** Only guests' names, since a club can be large and an account's name can be reported from its profile. */
async function candidatesInClub(
  { store, now }: Context,
  viewer: Viewer,
  clubId: string,
): Promise<Outcome<Candidate[]>> {
  if (!isId(clubId) || !(await store.clubs.ofMember(clubId, viewer.id))) return refuse("not-in-club");
  const guests = (await store.clubBoards.members(clubId, dayAt(now()))).filter(({ isGuest }) => isGuest);
  const talk = await store.clubTalk.latest(clubId, viewer.id, MESSAGES);
  const place = { gameId: null, clubId };
  return [
    ...guests.map((guest) => ({
      player: lonePlayer(guest),
      matter: { ...place, subjectId: guest.userId, text: guest.name ?? "", message: null },
    })),
    ...talk.map(({ version, userId, text, at, ...look }) => ({
      player: lonePlayer(look),
      message: { text, at },
      matter: { ...place, subjectId: userId, text, message: version },
    })),
  ];
}

async function reportablesAt(
  context: Context,
  viewer: Viewer,
  place: ReportSource,
): Promise<Outcome<(Reportable & Candidate)[]>> {
  const seen = await candidatesAt(context, viewer, place);
  if (isRefusal(seen)) return seen;
  const reported = new Set((await context.store.reports.by(viewer.id)).map(keyOf));
  return seen
    .filter(({ matter }) => matter.subjectId !== viewer.id)
    .map((one) => {
      const key = keyOf(one.matter);
      // Short, since the operator types it.
      const id = idFrom(
        createHmac("sha256", context.secret).update(`report ${viewer.id} ${key}`).digest(),
      ).slice(0, 10);
      return { ...one, id, isReported: reported.has(key) };
    });
}

/** Other people's names, then their messages, newest first. */
export async function reportables(
  context: Context,
  viewer: Viewer,
  place: ReportSource,
): Promise<Outcome<Reportable[]>> {
  const matters = await reportablesAt(context, viewer, place);
  return isRefusal(matters) ? matters : matters.map(({ matter, ...shown }) => shown);
}

/** Reporting a thing again is no error, and adds nothing. */
export async function report(
  context: Context,
  viewer: Viewer,
  { place, ids }: { readonly place: ReportSource; readonly ids: readonly string[] },
  address: string,
): Promise<Outcome<null>> {
  const matters = await reportablesAt(context, viewer, place);
  if (isRefusal(matters)) return matters;
  const chosen = matters.filter(({ id }) => ids.includes(id));
  if (chosen.length < new Set(ids).size) return refuse("report-gone");
  const fresh = chosen.filter(({ isReported }) => !isReported);
  if (fresh.length === 0) return null;
  const limits = [
    { of: ["report", viewer.id], most: FORMS_PER_DAY, per: DAY },
    { of: ["report-from", address], most: 5 * FORMS_PER_DAY, per: DAY },
  ];
  if (!(await withinLimits(context, ...limits))) return refuse("too-often");
  await context.store.reports.add(
    fresh.map(({ id, matter }) => ({ ...matter, id, reporterId: viewer.id, at: context.now() })),
    await alertsForOwners(context, "reports"),
  );
  return null;
}
