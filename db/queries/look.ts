import type { Look } from "@/lib/core/game/keeper";
import type { Tables } from "../engine/database";

/** The columns that say how a user appears to others. */
export function lookOf({ name, colour, emoji, isGuest }: Tables["users"]): Pick<Tables["users"], keyof Look> {
  return { name, colour, emoji, isGuest };
}

/** Someone in a list, who may want to be left out of other people's. */
export interface Person extends Look {
  readonly userId: string;
  readonly isPrivate: boolean;
}
