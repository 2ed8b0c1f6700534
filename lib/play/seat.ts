import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, type Refusal, refuse } from "@/lib/base/refusals";
import { awayUntil, canBeNudged, isAbsent } from "@/lib/core/game/clock";
import { type Game, seatKeptBy, seatOf, withSeat } from "@/lib/core/game/game";
import { isSuspended } from "@/lib/core/game/keeper";
import { leave, play } from "@/lib/core/game/play";
import { seatAt } from "@/lib/core/rules/state";
import { blockedAmong } from "./blocked";
import { changeGame, type ChangedGame } from "./change";

/** Changes a game on behalf of the viewer's own seat. */
export function asSeat(
  context: Context,
  viewer: Viewer,
  gameId: string,
  decide: (game: Game, seat: number) => Outcome<Game> | Promise<Outcome<Game>>,
): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    const seat = seatKeptBy(game, viewer.id);
    return seat === undefined || seat >= game.state.seats.length ? refuse("not-seated") : decide(game, seat);
  });
}

/** Only someone who is still in the game has a say about the others. */
function refusalUnlessPlaying(game: Game, seat: number): Refusal | undefined {
  if (game.status !== "playing") return refuse(game.status === "lobby" ? "not-started" : "game-over");
  return seatAt(game.state, seat).out ? refuse("not-seated") : undefined;
}

export function resign(context: Context, viewer: Viewer, gameId: string): Promise<Outcome<ChangedGame>> {
  return asSeat(context, viewer, gameId, (game, seat) =>
    game.status === "lobby" ? refuse("not-started") : leave(game, seat),
  );
}

/** Alerts the player in one seat, or else everyone whose turn it is. Each can be nudged once a day, by whomever. */
export function nudge(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { seat: only }: { readonly seat?: number } = {},
): Promise<Outcome<ChangedGame>> {
  return asSeat(context, viewer, gameId, async (game, mine) => {
    const now = context.now();
    const due = game.seats.filter(
      (seat, number) => number !== mine && number === (only ?? number) && canBeNudged(seat, now),
    );
    const refusal = refusalUnlessPlaying(game, mine) ?? (due.length === 0 && refuse("nobody-to-nudge"));
    if (refusal) return refusal;
    // The answer is the same whether or not it reaches them.
    const apart = await blockedAmong(context, viewer.id, due);
    const reached = due.filter(({ keeper }) => !apart.includes(keeper.userId ?? ""));
    return reached.length === 0
      ? game
      : {
          ...game,
          seats: game.seats.map((seat) => (reached.includes(seat) ? { ...seat, nudgedAt: now } : seat)),
        };
  });
}

export function goOnWithout(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { seat }: { readonly seat: number },
): Promise<Outcome<ChangedGame>> {
  return asSeat(context, viewer, gameId, (game, mine) => {
    const other = game.seats[seat];
    const own = game.seats[mine];
    if (own && isAbsent(game, own, context.now())) return refuse("absent-too");
    if (other && !isSuspended(other) && awayUntil(other, context.now())) return refuse("on-holiday");
    const isAway = other && seat !== mine && isAbsent(game, other, context.now());
    return (
      refusalUnlessPlaying(game, mine) ??
      (isAway ? play(game, { type: "out", seat, reason: "absent" }) : refuse("not-absent"))
    );
  });
}

export function setMuted(
  context: Context,
  viewer: Viewer,
  gameId: string,
  { muted }: { readonly muted: boolean },
): Promise<Outcome<ChangedGame>> {
  return asSeat(context, viewer, gameId, (game, seat) => withSeat(game, seat, { muted }));
}

/** Takes a game off the viewer's lists, or brings it back. Nothing changes for anyone else. */
export function setPutAway(
  context: Context,
  viewer: Viewer,
  gameId: string,
  isPutAway: boolean,
): Promise<Outcome<ChangedGame>> {
  return changeGame(context, viewer.id, gameId, (game) => {
    const seat = seatOf(game, viewer.id);
    return seat === undefined ? refuse("not-seated") : withSeat(game, seat, { isPutAway });
  });
}
