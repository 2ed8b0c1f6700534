import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { type GameRecord, recordSchema } from "@/lib/core/fairness/record";

/** A saved `record.json`, or what is wrong with it. */
export function readRecord(bytes: Uint8Array): GameRecord | string {
  let json: unknown;
  try {
    // UTF-8, or what a byte order mark says. Windows tools write UTF-16.
    json = JSON.parse(legacyHookDecode(bytes));
  } catch (error) {
    return `It is not JSON in UTF-8: ${(error as Error).message}.`;
  }
  const parsed = recordSchema.safeParse(json);
  if (parsed.success) return parsed.data;

  const { path: [field = "the top level", index, ...inner] = [], message = "" } =
    parsed.error.issues[0] ?? {};
  if (field === "format")
    return "It is not a game record of format 1, which is the one that this release reads.";
  const where =
    field === "moves" && typeof index === "number"
      ? [`Move ${index + 1}`, ...inner]
      : [field, index, ...inner];
  return `${where
    .filter((part) => part !== undefined)
    .map(String)
    .join(", ")}: ${message}.`;
}
