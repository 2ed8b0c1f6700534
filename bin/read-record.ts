import { type GameRecord, recordSchema } from "@/lib/core/fairness/record";

/** Windows tools save JSON with a byte order mark, as UTF-16, or in their old code page. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0))
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second))
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A saved `record.json`, or what is wrong with it. */
export function readRecord(bytes: Uint8Array): GameRecord | string {
  let json: unknown;
  try {
    json = JSON.parse(decode(bytes));
  } catch (error) {
    return `It is not JSON: ${(error as Error).message}.`;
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
