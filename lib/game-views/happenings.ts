import type { HappeningRow } from "@/db/queries/happenings";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, isId } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { DAY } from "@/lib/base/time";
import { type Game, isGathering, seatOf } from "@/lib/core/game/game";
import { awaitsHost, type HappeningKind } from "@/lib/core/game/happenings";
import { isAmongStrangers, traitsOf } from "@/lib/core/game/kinds";
import { lonePlayer, type Player, playersOf } from "@/lib/core/game/players";
import type { OutReason } from "@/lib/core/rules/moves";
import type { RuleSetId } from "@/lib/core/rules/rule-set";
import { hasTurnsLeft, isBehind, type Turn } from "@/lib/core/rules/state";

const SHOWN_FOR = 30 * DAY;
const SHOWN_AT_ONCE = 10;

/** What happened to me in a game, as the board, the home page and alerts all tell it. */
export interface HappeningView {
  readonly gameId: string;
  readonly kind: HappeningKind;
  /** Whose doing it was. */
  readonly other: Player;
  /** Everyone else at the table. */
  readonly others: readonly Player[];
  /** For a missed turn, what was scored, and whether another miss can follow. */
  readonly missed?: { readonly rules: RuleSetId; readonly turn: Turn; readonly isAtRisk: boolean };
  readonly out?: OutReason;
  /** The seat that was handed over was mine. */
  readonly hasLostSeat?: true;
  readonly isOpenTable: boolean;
}

/** Nothing once it has been overtaken: by a turn played, a new invitation, or the start of the game. */
function viewHappening(
  { kind, at, otherId, otherName, isOtherGuest }: HappeningRow,
  game: Game,
  userId: string,
  now: number,
): HappeningView[] {
  const mine = seatOf(game, userId);
  const seat = game.state.seats[mine ?? -1];
  const turn = seat?.turns.at(-1);
  const told = {
    gameId: game.id,
    kind,
    other: lonePlayer({ name: otherName, isGuest: isOtherGuest }),
    others: playersOf(game.seats).filter((_, number) => number !== mine),
    out: seat?.out,
    isOpenTable: traitsOf(game).seating === "during-play",
  };
  switch (kind) {
    case "missed":
      return seat && !seat.out && turn?.score.missed && game.status !== "cancelled"
        ? [
            {
              ...told,
              missed: {
                rules: game.rules,
                turn,
                isAtRisk: game.status === "playing" && hasTurnsLeft(game.state.rules, seat),
              },
            },
          ]
        : [];
    case "removed":
    case "began-without":
      return mine === undefined ? [told] : [];
    case "readmitted":
      // To the others it is news for a day, and after that would only crowd the board.
      return mine === undefined ? [{ ...told, hasLostSeat: true }] : now - at < DAY ? [told] : [];
    case "came-late": {
      const late = game.state.seats[seatOf(game, otherId) ?? -1];
      return game.status === "playing" && now - at < DAY && late && seat && isBehind(late, seat)
        ? [told]
        : [];
    }
    case "paired":
    case "bot-came":
      // Until the player's next turn is played. A bot's coming can itself end the game.
      return (game.seats[mine ?? -1]?.waitingSince ?? game.endedAt ?? at) <= at ? [told] : [];
    case "answered":
      return awaitsHost(game) ? [told] : [];
    case "declined":
    case "left":
      return isGathering(game) && seatOf(game, otherId) === undefined ? [told] : [];
    default:
      return [told];
  }
}

export async function happeningsInGame(
  context: Context,
  userId: string,
  game: Game,
): Promise<HappeningView[]> {
  const seat = game.state.seats[seatOf(game, userId) ?? -1];
  // Nearly every look at a game is by someone to whom nothing has happened, and that needs no query.
  const isUneventful =
    seat &&
    !seat.out &&
    !seat.turns.at(-1)?.score.missed &&
    !game.isOpen &&
    !isAmongStrangers(game) &&
    !game.seats.some(({ isReadmitted }) => isReadmitted) &&
    !game.log.some(({ type }) => type === "join");
  if (isUneventful && ["playing", "finished"].includes(game.status)) return [];
  const stored = await context.store.happenings.inGame(userId, game.id);
  // The card itself says whether the last turn was missed, also in a game from before happenings were kept.
  const rows: HappeningRow[] = [
    ...stored.filter(({ kind }) => kind !== "missed"),
    { gameId: game.id, kind: "missed", at: context.now(), otherName: null, isOtherGuest: false },
  ];
  return rows.flatMap((row) => viewHappening(row, game, userId, context.now()));
}

export function undismissedHappenings(context: Context, viewer: Viewer): Promise<HappeningRow[]> {
  return context.store.happenings.undismissed(viewer.id, context.now() - SHOWN_FOR);
}

export async function latestHappenings(context: Context, viewer: Viewer): Promise<HappeningView[]> {
  const told: HappeningView[] = [];
  for await (const row of inSteps(await undismissedHappenings(context, viewer))) {
    const game = told.length < SHOWN_AT_ONCE && (await context.store.games.load(row.gameId));
    if (game) told.push(...viewHappening(row, game, viewer.id, context.now()));
  }
  return told;
}

export async function dismissHappenings(context: Context, viewer: Viewer, gameId: string): Promise<void> {
  if (isId(gameId)) await context.store.happenings.dismiss(viewer.id, gameId);
}
