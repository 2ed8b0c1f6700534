import { readFile } from "node:fs/promises";
import { OperatorError } from "@/lib/base/operator-error";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { wordFlaw } from "@/lib/words/flaw";
import { english } from "@/lib/words/words";
import { plural } from "./plural";
import { readRecord } from "./read-record";

export async function verifyFile(file: string): Promise<string> {
  const bytes = await readFile(file).catch((error: unknown) => {
    throw new OperatorError(`Cannot read ${file} (${String((error as NodeJS.ErrnoException).code)}).`);
  });
  const record = readRecord(bytes);
  if (typeof record === "string") throw new OperatorError(`Cannot check ${file}. ${record}`);
  const { rolls, problem } = verifyRecord(record);
  if (problem) throw new OperatorError(`Not verified. ${wordFlaw(english, record, problem)}`);
  const totals = english.listOf(record.players.map(({ name, total }) => `${name} ${total}`));
  if (!record.fairness)
    return `Real dice were typed in, so no roll can be verified. The scores (${totals}) follow the rules.`;
  return `Verified: ${plural(rolls.length, "roll")} and every score (${totals}) follow from the commitment ${record.fairness.commitment}.`;
}
