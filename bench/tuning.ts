// Each piece of tuning, with and without. The product has no switch for any: it is taken out from here.
import { readFileSync, writeFileSync } from "node:fs";
import { COMMAND, type ServerProcess } from "@/harness/server-process";
import { ask, compare, cpuTime, type Load, megabytes, quantile } from "./measure";
import { folder, inData, nextBuild, signIn, startServer, typicalGame } from "./stage";
import { caches } from "./tuning-caches";

/** What to delete from the server's bundle to take each piece out. */
const PIECES: Readonly<Record<string, RegExp>> = {
  "--heap-growing-percent": /setFlagsFromString\("--heap-growing-percent=\d+"\)/,
  "request queue": /await waitInQueue\(\)/,
};

const CROWD = 200;
const WARM_UP_ROUNDS = 5;
const ROUNDS = 7;

/** Beside the real bundle, which finds the app by its own place. */
function bundleWithout(pattern: RegExp): string {
  const [source, file] = [readFileSync(COMMAND, "utf8"), COMMAND.replace(/\.js$/, "-untuned.js")];
  if (!pattern.test(source)) throw new Error(`The server's bundle no longer has ${String(pattern)}`);
  writeFileSync(file, source.replace(pattern, ""));
  return file;
}

/** The servers take turns at answering a crowd that asks for a game page all at once. */
async function underCrowd(): Promise<void> {
  const DATA_DIR = folder();
  const path = await inData(DATA_DIR, typicalGame);
  const runs: { name: string; server: ServerProcess; cookie: string; cpu: number[] }[] = [];
  for (const [name, piece] of [["nothing", undefined] as const, ...Object.entries(PIECES)]) {
    const server = await startServer({ DATA_DIR }, [
      process.execPath,
      piece ? bundleWithout(piece) : COMMAND,
    ]);
    runs.push({ name, server, cookie: (await signIn(server, "Ann")).cookie, cpu: [] });
  }
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const { server, cookie, cpu } of runs) {
      const before = cpuTime(server);
      await Promise.all(Array.from({ length: CROWD }, () => ask(server.url + path, 200, { cookie })));
      if (round >= 0) cpu.push((cpuTime(server) - before) / CROWD);
    }
  }
  const costs = runs.map(({ name, server, cpu }) => ({
    name,
    cpu: quantile(cpu, 0.5),
    peak: megabytes(server, "peak"),
  }));
  const [tuned] = costs;
  console.table(
    costs.map(({ name, cpu, peak }) => ({
      without: name,
      "CPU ms": +cpu.toFixed(2),
      "CPU ×": +(cpu / (tuned?.cpu ?? NaN)).toFixed(2),
      "peak MB": Math.round(peak),
      "peak ×": +(peak / (tuned?.peak ?? NaN)).toFixed(2),
    })),
  );
  await Promise.all(runs.map(({ server }) => server.stop()));
}

async function staticHtml(): Promise<void> {
  nextBuild("bench/floor");
  const server = await startServer({}, [process.execPath, "bench/floor/serve.mjs"]);
  const page = (query: string): Load => ({ server, once: () => ask(`${server.url}/table${query}`, 200) });
  const { text, elements } = await compare({ text: page("?static=1"), elements: page("") }, 3000);
  console.log(`A table of 500 elements without StaticHtml: ${(elements.cpu / text.cpu).toFixed(2)}× the CPU`);
}

export async function tuning(): Promise<void> {
  await caches();
  await staticHtml();
  await underCrowd();
}
