import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { orConflict, retryOnConflict } from "@/lib/base/retry";
import { type Limit, refund, withinLimits } from "@/lib/base/throttle";
import { MINUTE } from "@/lib/base/time";
import { type Game, seatOf } from "@/lib/core/game/game";
import { type Need, needsOf } from "@/lib/core/game/last-round";
import { type ChangedGame, loadGame } from "@/lib/play/change";
import { nextOnDevice } from "@/lib/play/one-device";
import { EVENING, eveningAt, type EveningWins } from "./evening";
import { type GameView, gameView } from "./game-view";
import { loadVisibleGame } from "./visible-game";

// The big screen, and the short code that leads a television to it.

export const CODE_MINUTES = 10;
const CODE_DIGITS = 6;

/** For a player of the game. It lasts for at least half its time. */
export async function screenCodeFor(
  context: Context,
  viewer: Viewer,
  gameId: string,
): Promise<Outcome<string>> {
  const { store, now, randomBytes } = context;
  const game = await loadGame(context, gameId);
  if (!game) return refuse("no-such-game");
  if (seatOf(game, viewer.id) === undefined) return refuse("not-seated");
  const lifetime = CODE_MINUTES * MINUTE;
  const fresh = await store.screenCodes.ofGame(gameId, now() + lifetime / 2);
  if (fresh) return fresh.code;
  return retryOnConflict(async () => {
    const code = String(randomBytes(6).readUIntBE(0, 6) % 10 ** CODE_DIGITS).padStart(CODE_DIGITS, "0");
    return (await orConflict(store.screenCodes.add({ code, gameId, expiresAt: now() + lifetime }))) ?? code;
  });
}

/** Only wrong codes count against the limits. The one for the whole server bounds a guesser who has many addresses. */
export async function gameOfScreenCode(
  context: Context,
  { code }: { readonly code: string },
  address: string,
): Promise<Outcome<ChangedGame>> {
  const limits: Limit[] = [
    { of: ["screen code", address], most: 10, per: CODE_MINUTES * MINUTE },
    { of: ["screen code"], most: 500, per: CODE_MINUTES * MINUTE },
  ];
  if (!(await withinLimits(context, ...limits))) return refuse("too-many-codes");
  const found = await context.store.screenCodes.byCode(code, context.now());
  if (!found) return refuse("wrong-code", "code");
  await refund(context, ...limits);
  return { gameId: found.gameId };
}

async function rematchIdOf(context: Context, { rematchId }: Game): Promise<string | undefined> {
  const next = rematchId === null ? undefined : await loadGame(context, rematchId);
  return next?.status === "cancelled" ? undefined : next?.id;
}

export interface ScreenView {
  readonly game: GameView;
  /** By seat, in the last round. */
  readonly needs: readonly (Need | undefined)[];
  readonly evening: readonly EveningWins[];
}

/**
 * The game as a stranger sees it, whoever is signed in at the television. For the rest of the evening it gives way to
 * the table's next game. After that, an old link leads to no newer game.
 */
export async function viewScreen(
  context: Context,
  id: string,
): Promise<Outcome<ScreenView | { readonly nextId: string }>> {
  const stored = await loadVisibleGame(context, undefined, id);
  if (isRefusal(stored)) return stored;
  const isTonight = context.now() - (stored.endedAt ?? stored.createdAt) < EVENING;
  const nextId = isTonight && ((await nextOnDevice(context, stored)) ?? (await rematchIdOf(context, stored)));
  if (nextId) return { nextId };
  const game = gameView(stored, undefined, context.now());
  return {
    game,
    needs: game.status === "playing" ? needsOf(stored.state.rules, game.seats) : [],
    evening: await eveningAt(context, game),
  };
}
