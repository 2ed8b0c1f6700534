// An env file or a unit passes on what a shell would have taken away: quotes, spaces and `~`.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";

const MARGINS = /^[\s\p{Cf}]+|(?<![\s\p{Cf}])[\s\p{Cf}]+$/gu;
const QUOTED = /^(?:"(.*)"|'(.*)'|[“„”](.*)[“”]|[‘‚’](.*)[‘’])$/s;
const HOME = /^(~|\$HOME|\$\{HOME\})(?=$|[/\\])/;

/** A setting without the quotes and spaces around it. An empty one is not set, as in a unit or compose file. */
export function unquoteSetting(value: string | undefined): string | undefined {
  return value?.replace(MARGINS, "").replace(QUOTED, "$1$2$3$4").replace(MARGINS, "") || undefined;
}

/** The folder that was meant, unless an earlier release took the setting literally and has put data there. */
export function resolveFolder(given: string | undefined, fallback: string): string {
  const literal = resolve(given?.trim() || fallback);
  return holdsFiles(literal)
    ? literal
    : resolve((unquoteSetting(given) ?? fallback).replace(HOME, () => homedir()));
}

/** Whether a part of this path was taken literally though it looks meant for a shell. */
export function hasShellSyntax(path: string): boolean {
  return /[/\\](["'“„‘~]|\$\{?HOME)/.test(path);
}

function holdsFiles(folder: string): boolean {
  try {
    return readdirSync(folder).length > 0;
  } catch {
    // A folder that this user may not look into must be reported, not passed over.
    return existsSync(folder);
  }
}
