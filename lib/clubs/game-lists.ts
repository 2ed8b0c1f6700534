import type { ListedGame } from "@/db/queries/lists";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { hasRoom, seatOf } from "@/lib/core/game/game";
import { playerIdOf } from "@/lib/core/game/keeper";
import { isOnOneDevice } from "@/lib/core/game/kinds";
import { type Player, playersOf } from "@/lib/core/game/players";
import { roundOf, type Stage } from "@/lib/core/game/summary";

const GAMES = 5;
/** Some of them may be private. */
const GAMES_READ = 3 * GAMES;

export interface ClubGame {
  readonly id: string;
  readonly endedAt: number;
  /** The winner first. */
  readonly seats: readonly { readonly player: Player; readonly total: number; readonly isOut: boolean }[];
}

export interface RunningGame {
  readonly id: string;
  /** Counts those that are on from 1, the oldest first. */
  readonly number: number;
  readonly players: readonly Player[];
  readonly toMove: readonly Player[];
  /** Those for whom a seat is kept. */
  readonly expected: readonly Player[];
  readonly round: number;
  readonly isOnOneDevice: boolean;
  /** What it holds for the viewer. */
  readonly mine: "turn" | "seat" | "nothing";
}

/** A game with a private player shows only to those who sat there. */
async function visibleGames(
  { store }: Context,
  viewer: Viewer,
  ids: readonly string[],
): Promise<ListedGame[]> {
  if (ids.length === 0) return [];
  const games = await store.lists.byIds(ids);
  const idsAt = ({ seats }: ListedGame): string[] => seats.flatMap((seat) => playerIdOf(seat) ?? []);
  const hidden = await store.users.privateAmong(games.flatMap(idsAt));
  return games.filter(
    (game) =>
      [game.hostId, ...idsAt(game)].includes(viewer.id) ||
      !idsAt(game).some((userId) => hidden.includes(userId)),
  );
}

export async function latestGames(context: Context, viewer: Viewer, clubId: string): Promise<ClubGame[]> {
  const games = await visibleGames(
    context,
    viewer,
    await context.store.clubBoards.latestGames(clubId, GAMES_READ),
  );
  return games
    .filter(({ status }) => status === "finished")
    .slice(0, GAMES)
    .map(({ id, seats }) => ({
      id,
      endedAt: seats[0]?.since ?? 0,
      seats: playersOf(seats)
        .flatMap((player, number) => (seats[number] ? { ...seats[number], player } : []))
        .sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0))
        .map(({ player, total, isOut }) => ({ player, total, isOut })),
    }));
}

/** The club's games that are on, with those first that wait for the viewer. */
export async function runningGames(context: Context, viewer: Viewer, clubId: string): Promise<RunningGame[]> {
  const games = await visibleGames(
    context,
    viewer,
    await context.store.clubBoards.runningGames(clubId, GAMES_READ),
  );
  return games
    .map((game, index) => ({ ...runningGame(game, viewer), number: games.length - index }))
    .sort((a, b) => Number(a.mine === "nothing") - Number(b.mine === "nothing"))
    .slice(0, GAMES);
}

function runningGame(game: ListedGame, viewer: Viewer): Omit<RunningGame, "number"> {
  const { id, seats } = game;
  const players = playersOf(seats);
  const own = seatOf(game, viewer.id);
  const stage = seats[own ?? -1]?.stage;
  const at = (wanted: Stage): Player[] => players.filter((_, number) => seats[number]?.stage === wanted);
  const isSeated = own !== undefined && stage !== "invited";
  const isOnDevice = isOnOneDevice(game);
  return {
    id,
    players,
    toMove: at("turn"),
    expected: at("invited"),
    round: roundOf(
      game,
      seats.filter((seat) => seat.stage !== "invited"),
      isSeated ? own : 0,
    ),
    isOnOneDevice: isOnDevice,
    mine:
      stage === "turn" || stage === "device"
        ? "turn"
        : stage === "invited" || (!stage && hasRoom(game))
          ? "seat"
          : "nothing",
  };
}
