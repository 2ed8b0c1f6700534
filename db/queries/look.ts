import type { Look } from "@/lib/core/game/keeper";
import type { Tables } from "../engine/database";

/** The columns that say how a user appears to others. */
export function lookOf({ name, colour, emoji, isGuest }: Tables["users"]): Pick<Tables["users"], keyof Look> {
  return { name, colour, emoji, isGuest };
}
