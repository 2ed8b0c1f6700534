import { createHash } from "node:crypto";
import type { RetiredName } from "@/db/queries/measures";
import type { Context } from "@/lib/base/context";
import { looseName } from "./names";

/** What all spellings of a retired name are found by, also once its account is deleted. */
export function retiredHash(typed: string): string {
  return createHash("sha256").update(looseName(typed)).digest("base64url");
}

export function retiredLike({ store }: Context, typed: string): Promise<RetiredName[]> {
  return store.measures.retiredAs(retiredHash(typed));
}

/** A name that the operator has taken away is closed to every account and guest. */
export async function isRetired(context: Context, name: string): Promise<boolean> {
  return (await retiredLike(context, name)).length > 0;
}
