import type { HeadToHead, RivalRow } from "@/db/queries/stats";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Game, seatOf } from "@/lib/core/game/game";
import { BOT_LEVELS, type BotLevel } from "@/lib/core/game/keeper";
import { traitsOf } from "@/lib/core/game/kinds";
import { lonePlayer, type Player, playerAt } from "@/lib/core/game/players";
import { ranksOf } from "@/lib/core/rules/state";
import { bestRanks, meetingOf, opponentIn } from "./tally-of";

const RIVALS_SHOWN = 5;

/** Someone a player has met, and how often the player finished ahead of them and behind. */
export interface Rival extends HeadToHead, Player {}

const NEVER_MET: HeadToHead = { games: 0, ahead: 0, behind: 0 };

export function rivalOf({ opponent, games, ahead, behind, ...look }: RivalRow): Rival {
  const bot = BOT_LEVELS.find((level) => level === opponent);
  return { games, ahead, behind, ...lonePlayer({ ...look, bot }) };
}

/** Those whom a player has met most, in all rule sets. */
export async function closestRivals({ store }: Context, userId: string): Promise<Rival[]> {
  return (await store.stats.mostMet(userId, RIVALS_SHOWN)).map(rivalOf);
}

export async function headToHead({ store }: Context, userId: string, opponent: string): Promise<HeadToHead> {
  const [row = NEVER_MET] = await store.stats.against(userId, [opponent]);
  return { games: row.games, ahead: row.ahead, behind: row.behind };
}

export async function beatenBots({ store }: Context, viewer: Viewer): Promise<BotLevel[]> {
  const rows = await store.stats.against(viewer.id, BOT_LEVELS);
  return BOT_LEVELS.filter((level) => rows.some(({ opponent, ahead }) => opponent === level && ahead > 0));
}

/** How the viewer stands against each of the others in a finished game. That game is included, also before a job has counted it. */
export async function rivalsIn(
  { store }: Context,
  viewer: Viewer | undefined,
  game: Game,
): Promise<Rival[] | undefined> {
  const mine = seatOf(game, viewer?.id);
  if (!viewer || mine === undefined || game.status !== "finished" || !traitsOf(game).counts) return undefined;

  const ranks = ranksOf(game.state);
  const others = [...bestRanks(game, ranks)].filter(([opponent]) => opponent !== viewer.id);
  if (others.length === 0) return undefined;
  const opponents = others.map(([opponent]) => opponent);
  const rows = await store.stats.against(viewer.id, opponents, game.id);
  const isCounted = rows.some(({ hasGame }) => hasGame);

  return others.map(([opponent, theirs]) => {
    const before = rows.find((row) => row.opponent === opponent) ?? NEVER_MET;
    const added = isCounted ? NEVER_MET : meetingOf(ranks[mine] ?? 0, theirs);
    return {
      ...playerAt(
        game.seats,
        game.seats.findIndex((seat) => opponentIn(seat) === opponent),
      ),
      games: before.games + added.games,
      ahead: before.ahead + added.ahead,
      behind: before.behind + added.behind,
    };
  });
}
