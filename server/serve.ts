import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { planBackups } from "@/lib/backups/daily";
import { OperatorError } from "@/lib/base/operator-error";
import { isEveryAddress } from "@/lib/base/reach";
import { type Settings, warningsAbout } from "@/lib/base/settings";
import { SECOND } from "@/lib/base/time";
import { offerOwnership } from "@/lib/owner/role";
import { startEventStreams } from "./event-streams";
import { greeting, networkAddress } from "./greeting";
import { requestHandler } from "./request-handler";
import { openInstallation, ROOT } from "./installation";
import { redirectConsole } from "./log";
import { type NextHandler, startNext } from "./next-internals";
import { startPruningSafetyCopies } from "./safety-copies";
import { startJobRunner } from "./job-runner";
import { tuneGarbageCollector } from "./v8-flags";

/** Longer than Caddy's 2 minutes. A form that a proxy sends just as we close its connection would get a 502. */
const KEEP_ALIVE = 130 * SECOND;
const QUERY_TIMEOUT = 10 * SECOND;
const SHUTDOWN_GRACE = 15 * SECOND;

export async function serve(settings: Settings, isDev: boolean): Promise<void> {
  // The port is taken first, so that a busy one is reported at once. Early requests wait for the app.
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE, requestTimeout: 30 * SECOND });
  const url = await listen(server, settings);
  const starting = start(server, url, settings, isDev);
  server.on("request", (request, response) => {
    starting.then(
      ({ handle }) => handle(request, response),
      () => response.destroy(),
    );
  });
  console.log(greeting(settings, url, networkAddress(), (await starting).claimPath));
}

async function start(
  server: Server,
  url: URL,
  settings: Settings,
  isDev: boolean,
): Promise<{ handle: NextHandler; claimPath?: string }> {
  const installation = await openInstallation(settings, QUERY_TIMEOUT);
  tuneGarbageCollector();
  const next = await startNext(ROOT, server, url, isDev);
  if (!isDev) redirectConsole(installation.context.log);

  const { log } = installation.context;
  log.info(`the data is in ${settings.DATABASE_URL ? "the database at DATABASE_URL" : settings.DATA_DIR}`);
  for (const warning of warningsAbout(settings)) log.warn(warning);
  await startPruningSafetyCopies(installation.context);
  await planBackups(installation.context);
  const claimPath = await offerOwnership(installation.context);
  const stopJobRunner = startJobRunner(installation.context);
  const streams = startEventStreams(installation.context);
  let isStopping = false;
  const stop = async (): Promise<void> => {
    if (isStopping) return;
    isStopping = true;
    log.info("finishing the requests in flight");
    setInterval(() => server.closeIdleConnections(), 50);
    setTimeout(() => server.closeAllConnections(), isDev ? 0 : SHUTDOWN_GRACE);
    // A job that outlasts the grace is taken up again when its lease runs out.
    await Promise.all([
      once(server.close(), "close"),
      Promise.race([Promise.all([streams.stop(), stopJobRunner()]), sleep(SHUTDOWN_GRACE)]),
    ]);
    await installation.close();
    process.exit(0);
  };
  process.on("SIGTERM", () => void stop()).on("SIGINT", () => void stop());
  return { handle: requestHandler(installation.context, next, streams, isDev), claimPath };
}

async function listen(server: Server, { HOST, PORT }: Settings): Promise<URL> {
  try {
    await once(server.listen(PORT, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new OperatorError(
        `Port ${PORT} is already in use. Stop what is using it, or set PORT to another.`,
      );
    if (code === "EACCES")
      throw new OperatorError(`This user may not listen on port ${PORT}. Set PORT to 1024 or above.`);
    throw new OperatorError(
      `Bad setting: HOST must be an address of this machine, and ${HOST} is not (${String(code)}).`,
    );
  }
  const { address, port } = server.address() as AddressInfo;
  const host = isEveryAddress(address) ? "127.0.0.1" : address;
  return new URL(`http://${host.includes(":") ? `[${host}]` : host}:${port}`);
}
