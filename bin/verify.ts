import { readFile } from "node:fs/promises";
import { readRecord } from "./read-record";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { OperatorError } from "@/lib/base/operator-error";
import { listOf, plural } from "@/lib/words/format";

/** A record may come from anyone, and must not be able to drive the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

export async function verifyFile(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new OperatorError(`Cannot read ${file} (${String((error as NodeJS.ErrnoException).code)}).`);
  });
  const record = readRecord(bytes);
  if (typeof record === "string") throw new OperatorError(printable(`Cannot check ${file}. ${record}`));
  const { rolls, problem } = verifyRecord(record);
  if (problem) throw new OperatorError(printable(`Not verified. ${problem}`));
  const totals = listOf(record.players.map(({ name, total }) => `${name} ${total}`));
  return printable(
    `Verified: ${plural(rolls.length, "roll")} and every score (${totals}) follow from the commitment ${record.fairness.commitment}.`,
  );
}
