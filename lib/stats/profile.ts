import { findUser } from "../accounts/find";
import type { Context } from "../context";
import { sum } from "../game/dice";
import { seatOf } from "../game/game";
import { type GameLine, lineOf } from "../play/my-games";

export interface Profile {
  readonly name: string;
  readonly games: number;
  readonly contests: number;
  readonly wins: number;
  readonly ties: number;
  readonly best: number;
  readonly mean: number;
  readonly yahtzees: number;
  readonly recent: readonly GameLine[];
}

export async function viewProfile(context: Context, name: string): Promise<Profile | undefined> {
  const user = await findUser(context, name);
  if (!user) return undefined;
  const lines = (await context.store.lists.finished(user.id, 0, 10_000)).flatMap((game) =>
    lineOf(game, user.id),
  );
  const games = await Promise.all(lines.map(({ id }) => context.store.games.load(id)));
  const count = (...results: GameLine["result"][]): number =>
    lines.filter((line) => results.includes(line.result)).length;
  const totals = lines.map((line) => line.total);
  return {
    name: user.name,
    games: lines.length,
    contests: count("won", "tied", "lost"),
    wins: count("won", "tied"),
    ties: count("tied"),
    best: Math.max(0, ...totals),
    mean: sum(totals) / Math.max(1, totals.length),
    yahtzees: games.filter((game) => game?.state.seats[seatOf(game, user.id) ?? -1]?.card.yahtzee).length,
    recent: lines.slice(0, 10),
  };
}
