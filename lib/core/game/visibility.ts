import { isFullCard } from "../rules/state";
import { type Game, mayGrow, withState } from "./game";

/**
 * The game as one seat, or a watcher, may see it. At their own pace players must not learn the score to
 * beat: each sees the others' turns only for the rounds they have played themselves, and a watcher for
 * the rounds that everyone has played.
 */
export function asSeenBy(game: Game, viewer: number | undefined): Game {
  if (game.pace === "in-turn" || game.status !== "playing") return game;
  const { rules, seats } = game.state;
  const own = viewer === undefined ? undefined : seats[viewer];
  if (own && isFullCard(rules, own)) return game;
  const rounds =
    own && !own.out
      ? own.turns.length
      : // A watcher of an open table may yet sit down at it.
        mayGrow(game)
        ? 0
        : Math.min(...seats.filter((seat) => !seat.out).map((seat) => seat.turns.length));

  const played = seats.map(() => 0);
  const log = game.log.filter(({ seat, type }) => {
    const round = played[seat] ?? 0;
    if (type === "score") played[seat] = round + 1;
    return seat === viewer || type === "out" || type === "join" || round < rounds;
  });
  return withState({ ...game, log });
}
