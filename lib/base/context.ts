import type { Logger } from "pino";
import type { Store } from "@/db/store";
import type { Coaches } from "@/lib/core/strategy/coach";
import type { Finding } from "./finding";
import type { Languages } from "./languages";
import type { Settings } from "./settings";
import type { Workers } from "./workers";

/** What takes knowledge of the installation's files. */
export interface Machine {
  readonly checkFolder: () => Finding[];
  /** Writes a backup to this new file, in a process of its own. Rejects unless it could be read back. */
  readonly writeBackup: (file: string) => Promise<void>;
}

/** The outside world, as use cases see it. Tests pass in their own clock and their own randomness. */
export interface Context {
  readonly store: Store;
  readonly settings: Settings;
  /** The installation's secret, from which cookies, unsubscribe links and the push keys derive. */
  readonly secret: string;
  readonly log: Logger;
  /** For what takes a few milliseconds at most. Heavier sums and house rules go to the workers. */
  readonly coaches: Coaches;
  readonly workers: Workers;
  readonly machine: Machine;
  readonly languages: Languages;
  readonly now: () => number;
  readonly randomBytes: (count: number) => Buffer;
  /** The language of the request that is being handled. */
  readonly language?: string;
  /** Stands for the form that is being handled. A double tap sends the same one twice. */
  readonly submission?: string;
}

const ID_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** 100 unguessable bits, in characters that survive being pasted into a chat or read aloud. */
export function newId(context: Context): string {
  return idFrom(context.randomBytes(20));
}

export function idFrom(bytes: Buffer): string {
  return Array.from(bytes.subarray(0, 20), (byte) => ID_ALPHABET[byte % ID_ALPHABET.length]).join("");
}

export function isId(text: string): boolean {
  return /^[0-9a-z]{20}$/.test(text);
}
