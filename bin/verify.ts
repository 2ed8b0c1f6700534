import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { OperatorError } from "@/lib/base/operator-error";
import { plural } from "@/lib/base/plural";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { wordFlaw } from "@/lib/words/flaw";
import { english } from "@/lib/words/words";

import { readRecord } from "./read-record";

/** A record of eight seats takes under 1 MB, however it is indented and encoded. */
const MOST_MEGABYTES = 16;
/** What a byte that is not UTF-8 is read as. */
const GARBLED = "\ufffd";

export async function verifyFile(file: string): Promise<string> {
  const bytes = await buffer(createReadStream(file, { end: MOST_MEGABYTES * 1e6 })).catch(
    (error: unknown) => {
      throw new OperatorError(`Cannot read ${file} (${String((error as NodeJS.ErrnoException).code)}).`);
    },
  );
  if (bytes.length > MOST_MEGABYTES * 1e6)
    throw new OperatorError(`Cannot check ${file}. A record takes at most ${MOST_MEGABYTES} MB.`);
  const record = readRecord(bytes);
  if (typeof record === "string") throw new OperatorError(`Cannot check ${file}. ${record}`);
  const { rolls, problem } = verifyRecord(record);
  // The dice follow from the phrases, so one that is misread makes an honest game look forged.
  if (problem && record.fairness?.phrases.some((phrase) => phrase.includes(GARBLED)))
    throw new OperatorError(
      `Cannot check ${file}. A lucky phrase in it is not in the encoding UTF-8, as after saving in Windows-1252. Download the record again, or save it as UTF-8.`,
    );
  if (problem) throw new OperatorError(`Not verified. ${wordFlaw(english, record, problem)}`);
  const totals = english.listOf(record.players.map(({ name, total }) => `${name} ${total}`));
  if (!record.fairness)
    return `Real dice were typed in, so no roll can be verified. The scores (${totals}) follow the rules.`;
  return `Verified: ${plural(rolls.length, "roll")} and every score (${totals}) follow from the commitment ${record.fairness.commitment}.`;
}
