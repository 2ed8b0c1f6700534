import { readFileSync } from "node:fs";
import { Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { buffer } from "node:stream/consumers";
import type { ServerProcess } from "@/harness/server-process";

const agent = new Agent({ keepAlive: true, timeout: 30_000 });

/** A request as a browser makes it, compression included, but as cheap for this process as can be. */
export async function ask(
  url: string,
  status: number,
  headers: OutgoingHttpHeaders = {},
  body?: string,
): Promise<Buffer> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(
      url,
      { agent, method: body ? "POST" : "GET", headers: { "accept-encoding": "gzip", ...headers } },
      resolve,
    )
      .on("error", reject)
      .end(body);
  });
  if (response.statusCode !== status || response.headers.location?.includes("notice"))
    throw new Error(`${url} answered ${String(response.statusCode)} ${response.headers.location ?? ""}`);
  return buffer(response);
}

/** In milliseconds, over all of a process's threads and its children that have ended. Linux counts hundredths of a second. */
export function cpuTime({ pid }: Pick<ServerProcess, "pid">): number {
  const fields = readFileSync(`/proc/${String(pid)}/stat`, "utf8")
    .replace(/.*\) /, "")
    .split(" ");
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * 10, 0);
}

/** The same with its living children. */
export function familyCpuTime(pid: number): number {
  const children = (): string => readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8");
  for (;;) {
    // A child that ends meanwhile would be missing, or counted twice.
    const before = children();
    try {
      const time = (before.match(/\d+/g) ?? []).reduce(
        (sum, child) => sum + cpuTime({ pid: Number(child) }),
        cpuTime({ pid }),
      );
      if (children() === before) return time;
    } catch (error) {
      if (children() === before) throw error;
    }
  }
}

/** In milliseconds, of the thread that answers requests. It is fine enough to time a single one. */
export function threadTime({ pid }: ServerProcess): number {
  return Number(readFileSync(`/proc/${String(pid)}/schedstat`, "utf8").split(" ")[0]) / 1e6;
}

export function megabytes({ pid }: ServerProcess, which: "peak" | "now"): number {
  const figure = which === "peak" ? /VmHWM:\s+(\d+)/ : /VmRSS:\s+(\d+)/;
  return (Number(figure.exec(readFileSync(`/proc/${String(pid)}/status`, "utf8"))?.[1]) * 1024) / 1e6;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export interface Load {
  readonly server: ServerProcess;
  /** Makes one request. Each of the clients that run at once has its own number. */
  readonly once: (client: number) => Promise<unknown>;
  /** The CPU time of the other processes that work for it. */
  readonly cpuElsewhere?: () => number;
}

export interface Cost {
  readonly perSecond: number;
  readonly p50: number;
  readonly p99: number;
  readonly cpu: number;
}

export const CLIENTS = 4;
// The compiler is still at work on a page after its first two thousand requests.
const WARM_UP_REQUESTS = 3000;
const WARM_UP_MS = 30_000;
const ROUNDS = 7;
const ROUND_MS = 1200;

async function burst(load: Load, goesOn: (made: number) => boolean): Promise<number[]> {
  const latencies: number[] = [];
  await Promise.all(
    Array.from({ length: CLIENTS }, async (_, client) => {
      while (goesOn(latencies.length)) {
        const began = performance.now();
        await load.once(client);
        latencies.push(performance.now() - began);
      }
    }),
  );
  return latencies;
}

export async function warmUp(load: Load, mostMs = WARM_UP_MS): Promise<void> {
  const until = performance.now() + mostMs;
  await burst(load, (made) => made < WARM_UP_REQUESTS && performance.now() < until);
}

function cpuOf({ server, cpuElsewhere }: Load): number {
  return cpuTime(server) + (cpuElsewhere?.() ?? 0);
}

/** The loads take turns, so that a slow spell of the machine hits them all, and the median round counts. */
export async function compare<Name extends string>(
  loads: Readonly<Record<Name, Load>>,
  warmUpMs = WARM_UP_MS,
): Promise<Record<Name, Cost>> {
  const runs = Object.entries<Load>(loads).map(([name, load]) => ({
    name,
    load,
    latencies: [] as number[],
    cpu: [] as number[],
  }));
  for (const { load } of runs) await warmUp(load, warmUpMs);
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const [before, until] = [cpuOf(run.load), performance.now() + ROUND_MS];
      const latencies = await burst(run.load, () => performance.now() < until);
      run.cpu.push((cpuOf(run.load) - before) / latencies.length);
      run.latencies.push(...latencies);
    }
  }

  const costs = runs.map(
    ({ name, latencies, cpu }) =>
      [
        name,
        {
          perSecond: latencies.length / ((ROUNDS * ROUND_MS) / 1000),
          p50: quantile(latencies, 0.5),
          p99: quantile(latencies, 0.99),
          cpu: quantile(cpu, 0.5),
        },
      ] as const,
  );
  console.table(
    Object.fromEntries(
      costs.map(([name, { perSecond, p50, p99, cpu }]) => [
        name,
        {
          "requests/s": Math.round(perSecond),
          "p50 ms": +p50.toFixed(1),
          "p99 ms": +p99.toFixed(1),
          "CPU ms": +cpu.toFixed(2),
        },
      ]),
    ),
  );
  return Object.fromEntries(costs) as Record<Name, Cost>;
}

export function report(what: string, figure: number, limit: number, unit: string): void {
  console.log(
    `${figure <= limit ? "met   " : "MISSED"}  ${what}: ${+figure.toFixed(2)}${unit} (at most ${limit}${unit})`,
  );
}

export function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}
