import type { ReportSource } from "@/lib/moderation/reports";
import { gamePath, playerPath } from "../_web/paths";

export function placePath(place: ReportSource): string {
  return "game" in place ? gamePath(place.game) : playerPath(place.player.toWellFormed());
}
