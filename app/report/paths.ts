import type { Place } from "@/lib/play/reports";
import { gamePath, playerPath } from "../_web/paths";

export function placePath(place: Place): string {
  return "game" in place ? gamePath(place.game) : playerPath(place.player.toWellFormed());
}
