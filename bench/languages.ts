import { ask, compare, type Load, report } from "./measure";
import { folder, inData, signIn, startServer, typicalGame } from "./stage";

export async function languages(): Promise<void> {
  const DATA_DIR = folder();
  const game = await inData(DATA_DIR, typicalGame);
  const server = await startServer({ DATA_DIR });
  const tags = await inData(DATA_DIR, (context) => Promise.resolve([...context.languages.catalogues.keys()]));
  const { cookie } = await signIn(server, "Ann");
  const load = (tag: string): Load => ({
    server,
    once: () => ask(server.url + game, 200, { cookie, "accept-language": tag }),
  });
  const costs = await compare(Object.fromEntries(tags.map((tag) => [tag, load(tag)])), 8000);
  for (const tag of tags.filter((tag) => tag !== "en"))
    report(
      `The game page in ${tag}, against English`,
      (costs[tag]?.cpu ?? NaN) / (costs.en?.cpu ?? NaN),
      1.05,
      "×",
    );
}
