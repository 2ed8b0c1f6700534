import type { ServerProcess } from "@/harness/server-process";
import type { Card, CategoryId, RuleSetId } from "@/lib/core/rules/rule-set";
import { NAMED_RULES, ruleSetOf } from "@/lib/core/rules/rule-sets";
import { loadCoaches } from "@/server/coaches";
import { match } from "./matches";
import { ask, compare, quantile, report, threadTime } from "./measure";
import { folder, inData, signIn, startServer, typicalGame } from "./stage";

const GAMES_PER_RULE_SET = 10;

function pathOf(rules: RuleSetId, own: Card, opponent: Card): string {
  const written = (card: Card): string =>
    Object.entries(card)
      .map((box) => box.join(":"))
      .join(",");
  return `/api/advice?rules=${rules}&dice=12346&rollsLeft=2&filled=${written(own)}&opponent=${written(opponent)}`;
}

/** Every turn of some seeded games. */
function playedPaths(seed: string): string[] {
  const coaches = loadCoaches(".");
  const paths: string[] = [];
  for (const rules of NAMED_RULES) {
    for (let game = 0; game < GAMES_PER_RULE_SET; game++)
      match(coaches(rules), ["perfect", "perfect"], `${seed} ${game}`, (standings, seat) =>
        paths.push(pathOf(rules, standings[seat]?.card ?? {}, standings[1 - seat]?.card ?? {})),
      );
  }
  return paths;
}

/** Close endgames with the most ways to go: the upper bonus in doubt, jokers about, and boxes of many payouts. */
function hardPaths(): string[] {
  const openBoxes: readonly (readonly CategoryId[])[] = [
    [],
    ["chance"],
    ["fives", "sixes"],
    ["sixes", "chance"],
    ["three-of-a-kind", "chance"],
    ["threes", "fours", "sixes"],
    ["three-of-a-kind", "four-of-a-kind", "chance"],
    ["threes", "fours", "fives", "sixes"],
    ["fives", "sixes", "three-of-a-kind", "chance"],
  ];
  return NAMED_RULES.flatMap((rules) => {
    const cards = openBoxes.map((open): Card =>
      Object.fromEntries(
        ruleSetOf(rules)
          .categories.filter(({ id }) => !open.includes(id))
          .map(({ id, face, points, example }) => [id, face ? 3 * face : points(example)]),
      ),
    );
    return cards.slice(1).flatMap((own) => cards.map((opponent) => pathOf(rules, own, opponent)));
  });
}

async function costsOf(server: ServerProcess, paths: readonly string[]): Promise<number[]> {
  const costs: number[] = [];
  for (const path of paths) {
    const before = threadTime(server);
    await ask(server.url + path, 200);
    costs.push(threadTime(server) - before);
  }
  return costs;
}

/** Each position is asked about once, on a server that other positions have warmed up. */
export async function win(): Promise<void> {
  const DATA_DIR = folder();
  const game = await inData(DATA_DIR, typicalGame);
  const server = await startServer({ DATA_DIR });
  const { cookie } = await signIn(server, "Ann");
  const { page } = await compare({ page: { server, once: () => ask(server.url + game, 200, { cookie }) } });
  await costsOf(server, playedPaths("warm-up"));
  const played = await costsOf(server, playedPaths("measured"));
  const hard = await costsOf(server, hardPaths());
  console.log(`${played.length} positions from games, and ${hard.length} hard ones.`);
  report("The median answer with win, against the game page", quantile(played, 0.5) / page.cpu, 3, "×");
  report("The dearest, against the game page", Math.max(...played, ...hard) / page.cpu, 25, "×");
}
