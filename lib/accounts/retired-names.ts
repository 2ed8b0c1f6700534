import { createHash } from "node:crypto";
import type { RetiredName } from "@/db/queries/sanctions";
import type { Context } from "@/lib/base/context";
import { namesOf } from "@/lib/base/languages";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import { looseName, passesFor, unaccented } from "./names";

/** What all spellings of a retired name are found by, also once its account is deleted. */
export function retiredHash(typed: string, spell = looseName): string {
  return createHash("sha256").update(spell(typed)).digest("base64url");
}

export async function retiredLike({ store }: Context, typed: string): Promise<RetiredName[]> {
  // Earlier releases hashed the unaccented name, and a hash cannot be brought up to date.
  const hashes = new Set([retiredHash(typed), retiredHash(typed, unaccented)]);
  return (await Promise.all(Array.from(hashes, store.sanctions.retiredAs))).flat();
}

/** What a bot or a deleted account is called in one of our languages, or what the operator has taken away. */
export async function isBarred(context: Context, name: string): Promise<boolean> {
  const standIns = [...BOT_LEVELS, "deleted" as const].flatMap((key) => namesOf(context.languages, key));
  return (
    standIns.some((standIn) => passesFor(name, standIn)) || (await retiredLike(context, name)).length > 0
  );
}
