import type { Store } from "@/db/store";
import type { Viewer } from "@/lib/accounts/sessions";
import { type Context, newId } from "@/lib/base/context";
import { once } from "@/lib/base/double-tap";
import type { Payloads } from "@/lib/base/job";
import { isRefusal, orThrow, type Outcome, refuse } from "@/lib/base/refusals";
import { retryOnConflict } from "@/lib/base/retry";
import { awaitsRival, type Game } from "@/lib/core/game/game";
import { MOST_WAITING, newRivalGame, withBotForRival, withRival } from "@/lib/core/game/rival";
import type { NamedRulesId } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES, isNamed } from "@/lib/core/rules/rule-sets";
import { changeGame, type ChangedGame, commit, ignoreBrokenLog, loadGame } from "./change";
import { originOfNewGame, usualChoices } from "./create";

/** A process pairs one player at a time. In a rush they would else all reach for the same seat, again and again. */
const lastInLine = new WeakMap<Store, Promise<unknown>>();

function inLine<T>({ store }: Context, work: () => Promise<T>): Promise<T> {
  const done = (lastInLine.get(store) ?? Promise.resolve()).then(work);
  lastInLine.set(
    store,
    done.catch(() => undefined),
  );
  return done;
}

export async function rivalRulesOf(context: Context, viewer: Viewer): Promise<NamedRulesId> {
  const { rules } = await usualChoices(context, viewer);
  return isNamed(rules) ? rules : DEFAULT_RULES;
}

/** Seats the viewer with whoever has waited longest under their usual rules, or else begins a game that waits. */
export async function findRival(context: Context, viewer: Viewer): Promise<Outcome<ChangedGame>> {
  if (context.settings.RIVALS === "off") return refuse("rivals-off");
  const rules = await rivalRulesOf(context, viewer);
  const gameId = await inLine(context, () => retryOnConflict(() => joinOrWait(context, viewer, rules)));
  return isRefusal(gameId) ? gameId : { gameId };
}

async function longestWaiting(
  context: Context,
  viewer: Viewer,
  rules: NamedRulesId,
): Promise<Game | undefined> {
  for (const id of await context.store.pairing.oldestFor(viewer.id, rules)) {
    const game = await loadGame(context, id).catch(ignoreBrokenLog);
    if (game && awaitsRival(game)) return game;
  }
  return undefined;
}

async function joinOrWait(context: Context, viewer: Viewer, rules: NamedRulesId): Promise<Outcome<string>> {
  const { pairing } = context.store;
  // Read first, so that it is stale if a game begins to wait after the look for one.
  const rivalGamesSeen = await pairing.madeSoFar();
  const before = await longestWaiting(context, viewer, rules);
  const id = before?.id ?? newId(context);
  return once(context, "rival", id, async (receipt) => {
    if (!before && (await pairing.countOf(viewer.id)) >= MOST_WAITING) return refuse("enough-waiting");
    // Joining counts against the limits on new games too.
    const fresh = await originOfNewGame(context, viewer);
    if (isRefusal(fresh)) return fresh;
    const change = before
      ? { before, after: withRival(before, viewer) }
      : { after: newRivalGame({ ...fresh, id }, rules, viewer), rivalGamesSeen };
    return commit(context, viewer.id, { ...change, receipt });
  });
}

export async function seatBotForRival(context: Context, { gameId }: Payloads["rival-bot"]): Promise<void> {
  const seated = changeGame(context, undefined, gameId, (game) =>
    awaitsRival(game) ? withBotForRival(game) : game,
  );
  orThrow(await seated, "A bot could not take a rival's seat");
}
