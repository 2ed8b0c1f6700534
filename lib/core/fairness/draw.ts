import { createHash, createHmac } from "node:crypto";
import { type Dice, isDice } from "../rules/dice";

/** They name the encodings in docs/dice.md. Stored games depend on every byte of them. */
export const SCHEMES = ["mini-dice/1", "mini-dice/open/1", "mini-dice/daily/1"] as const;
export type Scheme = (typeof SCHEMES)[number];

export interface DiceSource {
  readonly scheme: Scheme;
  /** 32 bytes in hex. */
  readonly secret: string;
  readonly gameId: string;
  /** One for each seat in order, empty where there is none. */
  readonly phrases: readonly string[];
  /** How many of those seats there were at the start, if any came late. */
  readonly seatsAtStart?: number;
}

export function commitmentOf(secret: string): string {
  return createHash("sha256").update(Buffer.from(secret, "hex")).digest("hex");
}

/** A face for each position. `round` and `roll` count from 0. */
export function drawDice(source: DiceSource, seat: number, round: number, roll: number): Dice {
  const faces = uniform(bytesFor(source, rollFields(source, seat, round, roll)), 6, 5).map(
    (value) => value + 1,
  );
  if (!isDice(faces)) throw new Error("Drew something other than five dice");
  return faces;
}

export function drawStarter(source: DiceSource): number {
  const phrases = source.phrases.slice(0, source.seatsAtStart);
  const [seat = 0] = uniform(
    bytesFor(source, [source.gameId, phrases.length, ...phrases, "starter"]),
    phrases.length,
    1,
  );
  return seat;
}

/** The first `count` numbers below `range`. Bytes past the last whole multiple of it would bias them, and are skipped. */
export function uniform(bytes: Iterable<number>, range: number, count: number): number[] {
  const limit = 256 - (256 % range);
  const values: number[] = [];
  for (const byte of bytes) {
    if (byte < limit) values.push(byte % range);
    if (values.length === count) break;
  }
  return values;
}

function rollFields(
  { scheme, gameId, phrases, seatsAtStart = phrases.length }: DiceSource,
  seat: number,
  round: number,
  roll: number,
): (string | number)[] {
  switch (scheme) {
    case "mini-dice/1": {
      // A seat's rolls depend on those who were there when it was taken, so a late-comer changes nobody's dice.
      const known = phrases.slice(0, Math.max(seatsAtStart, seat + 1));
      return [gameId, known.length, ...known, "roll", seat, round, roll];
    }
    // The later seats are not known yet, so a seat's rolls depend on its own phrase alone.
    case "mini-dice/open/1":
      return [gameId, phrases[seat] ?? "", "roll", seat, round, roll];
    // Nothing of the game or the player goes in, so everyone gets the same dice.
    case "mini-dice/daily/1":
      return ["roll", round, roll];
  }
}

function* bytesFor(source: DiceSource, purpose: readonly (string | number)[]): Generator<number> {
  const key = Buffer.from(source.secret, "hex");
  const head = [source.scheme, ...purpose].map(netstring).join("");
  for (let block = 0; ; block++)
    yield* createHmac("sha256", key)
      .update(head + netstring(block))
      .digest();
}

function netstring(field: string | number): string {
  const text = String(field);
  return `${Buffer.byteLength(text)}:${text},`;
}
