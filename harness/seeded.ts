import { createCipheriv, createHash } from "node:crypto";

/** An endless stream of bytes that is the same for the same seed. */
export function seededBytes(seed: string): (count: number) => Buffer {
  const stream = createCipheriv("aes-256-ctr", createHash("sha256").update(seed).digest(), Buffer.alloc(16));
  return (count) => stream.update(Buffer.alloc(count));
}

/** Whole numbers from 0 to just below a limit, the same ones for the same seed. */
export function seededNumbers(seed: string): (limit: number) => number {
  const bytes = seededBytes(seed);
  return (limit) => Math.floor((bytes(4).readUInt32BE() / 2 ** 32) * limit);
}
