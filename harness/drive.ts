import { signUpForm } from "@/app/_account/forms";
import type { Fields } from "@/app/_web/fields";
import { admitGuest } from "@/lib/accounts/guests";
import { nameSchema } from "@/lib/accounts/names";
import { type Session, type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { signIn, signInWithPass } from "@/lib/accounts/sign-in";
import { signUp } from "@/lib/accounts/sign-up";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { seatOf } from "@/lib/core/game/game";
import type { BotLevel } from "@/lib/core/game/keeper";
import { isNamed } from "@/lib/core/rules/rule-sets";
import { type GameState, isToMove, seatAt } from "@/lib/core/rules/state";
import { botTurn } from "@/lib/core/strategy/bots";
import { createGame, type NewGameCommand, PLAIN_GAME } from "@/lib/play/create";
import { joinGame } from "@/lib/play/lobby";
import { makeMove } from "@/lib/play/turn";
import { PASSWORD } from "./http-player";

export function accepted<T>(outcome: Outcome<T>): T {
  if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.refused}`);
  return outcome;
}

export async function enrol(
  context: Context,
  name: string,
  fields: Fields = {},
  address = name,
): Promise<Viewer> {
  const account = signUpForm.parse({ username: name, password: PASSWORD, ...fields });
  return viewerIn(context, await signInWithPass(context, accepted(await signUp(context, account, address))));
}

export async function enrolGuest(
  context: Context,
  name?: string,
  gameId?: string,
  address = name ?? "guest",
): Promise<Viewer> {
  const guest = { name: name === undefined ? undefined : nameSchema.parse(name), timeZone: "UTC", gameId };
  return viewerIn(
    context,
    await signInWithPass(context, accepted(await admitGuest(context, guest, address))),
  );
}

export async function signedIn(context: Context, username: string): Promise<Viewer> {
  return viewerIn(context, await signIn(context, { username, password: PASSWORD }, username));
}

async function viewerIn(context: Context, session: Outcome<Session>): Promise<Viewer> {
  const viewer = await viewerOf(context, accepted(session).sessionId);
  if (!viewer) throw new Error("A new session is missing");
  return viewer;
}

export async function seatAll(
  context: Context,
  [host, ...guests]: readonly Viewer[],
  choices: Partial<NewGameCommand> = {},
): Promise<string> {
  if (!host) throw new Error("A game needs a host");
  const { gameId } = accepted(
    await createGame(context, host, { ...PLAIN_GAME, players: guests.length + 1, ...choices }),
  );
  for (const guest of guests) accepted(await joinGame(context, guest, gameId, { phrase: "" }));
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
    if (!isNamed(game.rules)) throw new Error("Only games under named rules can be driven");
    const action = botTurn(context.coaches(game.rules), skill(player), game, number)(seat);
    const move =
      action.type === "score" ? { category: action.category, isConfirmed: true } : { held: action.held };
    accepted(await makeMove(context, player, gameId, { ...move, moveCount: seat.moveCount }));
  }
}
