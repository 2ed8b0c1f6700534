import { format, stripVTControlCharacters } from "node:util";
import { type Logger, pino } from "pino";
import { loggable } from "@/lib/base/loggable";
import type { Settings } from "@/lib/base/settings";
import type { Exchange } from "./exchange";

export function createLog({ LOG_LEVEL }: Settings): Logger {
  // A log on a full disk must not take the server down with it.
  process.stdout.on("error", () => undefined);
  return pino({ level: LOG_LEVEL, serializers: { err: loggable } }, process.stdout);
}

/** Next reports a page's faults on the console. This gives them the log's form, without their secrets. */
export function redirectConsole(log: Logger): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]): void => {
      const text = stripVTControlCharacters(format(...parts.filter((part) => typeof part === "string")));
      log[level]({ err: parts.find((part) => part instanceof Error) }, text.slice(0, 300));
    };
  }
}

export function logRequest({ request: { method }, response, path, scope }: Exchange): void {
  const { log, now } = scope.context;
  if (!log.isLevelEnabled("debug")) return;
  const began = now();
  response.once("close", () =>
    log.debug(
      { method, path: loggablePath(path), status: response.statusCode, ms: now() - began },
      "request",
    ),
  );
}

/** A path without the part that lets its holder in: a game's id or a link's token. */
export function loggablePath(path: string): string {
  return path.replace(/[0-9a-z-]{20,}/g, "…").slice(0, 200);
}
