import { checkAfterKills } from "@/harness/crashes/checks";
import { killOften } from "@/harness/crashes/kills";
import { KINDS, MixedLoad } from "@/harness/crashes/load";
import { type Engine, ENGINES, installationOn, startServer } from "./stage";

const KILLS = 200;
/** A league waits out the lease of a job that died, so there are others to play meanwhile. */
const CLUBS = ["North", "South", "West"];

async function crashOn(engine: Engine): Promise<Record<string, number>> {
  const began = performance.now();
  const server = await startServer(await installationOn(engine));
  const load = new MixedLoad(server.url, CLUBS);
  await Promise.all([load.play(), killOften(server, load, KILLS).finally(() => load.stop())]);
  await server.stop();

  const { acknowledged } = load;
  const survivors = await checkAfterKills(server.settings, acknowledged);
  return {
    kills: KILLS,
    "acknowledged moves": acknowledged.length,
    ...Object.fromEntries(
      KINDS.map((kind) => [`in ${kind} games`, acknowledged.filter((move) => move.kind === kind).length]),
    ),
    undos: acknowledged.filter(({ move }) => move === "undo").length,
    "sent again after a kill": acknowledged.filter(({ isResent }) => isResent).length,
    games: survivors.games,
    "games finished": survivors.finishedGames,
    leagues: survivors.leagues,
    "leagues won between kills": survivors.finishedLeagues,
    seconds: Math.round((performance.now() - began) / 1000),
  };
}

/** Nothing is timed against anything, so the engines run side by side. A check that fails ends the benchmark. */
export async function crashes(): Promise<void> {
  const runs = await Promise.all(ENGINES.map(crashOn));
  console.table(
    Object.fromEntries(
      Object.keys(runs[0] ?? {}).map((row) => [
        row,
        Object.fromEntries(ENGINES.map((engine, index) => [engine, runs[index]?.[row]])),
      ]),
    ),
  );
  console.log(
    "met     No move is lost or doubled, and games, daily totals, leagues and statistics are sound.",
  );
}
