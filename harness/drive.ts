import { type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { signUp } from "@/lib/accounts/sign-up";
import type { Context } from "@/lib/base/context";
import { type BotLevel, seatOf } from "@/lib/core/game/game";
import { type GameState, isToMove, seatAt } from "@/lib/core/rules/state";
import type { Fields } from "@/app/_web/fields";
import { createGame } from "@/lib/play/create";
import { joinGame } from "@/lib/play/lobby";
import { makeMove } from "@/lib/play/turn";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { botAction } from "@/lib/core/strategy/bots";
import { PASSWORD } from "./http-player";

export function accepted<T>(outcome: Outcome<T>): T {
  if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.refused}`);
  return outcome;
}

export async function enrol(context: Context, username: string): Promise<Viewer> {
  const { sessionId } = accepted(await signUp(context, { username, password: PASSWORD }, username));
  const viewer = await viewerOf(context, sessionId);
  if (!viewer) throw new Error("A new session is missing");
  return viewer;
}

export async function seatAll(
  context: Context,
  [host, ...guests]: readonly Viewer[],
  fields: Fields = {},
): Promise<string> {
  if (!host) throw new Error("A game needs a host");
  const { gameId } = accepted(
    await createGame(context, host, { players: String(guests.length + 1), ...fields }),
  );
  for (const guest of guests) accepted(await joinGame(context, guest, gameId, {}));
  return gameId;
}

/** Plays people's seats through the real use case, each move at the level that `skill` picks. */
export async function drive(
  context: Context,
  gameId: string,
  players: readonly Viewer[],
  skill: (player: Viewer) => BotLevel,
  stopsAt: (state: GameState) => boolean = () => false,
): Promise<void> {
  for (;;) {
    const game = await context.store.games.load(gameId);
    const player = game && players.find(({ id }) => isToMove(game.state, seatOf(game, id) ?? -1));
    if (!game || !player || stopsAt(game.state)) return;
    const number = seatOf(game, player.id) ?? -1;
    const seat = seatAt(game.state, number);
    const action = botAction(context.coaches(game.rules), skill(player), number, seat);
    const fields =
      action.type === "roll"
        ? { hold: action.held.map(String) }
        : action.type === "score"
          ? { confirm: action.category }
          : {};
    accepted(await makeMove(context, player, gameId, { ...fields, moveCount: String(seat.moveCount) }));
  }
}
