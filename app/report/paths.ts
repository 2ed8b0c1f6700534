import type { ReportSource } from "@/lib/moderation/reports";
import { clubPath, gamePath, playerPath } from "../_web/paths";

export function placePath(place: ReportSource): string {
  if ("club" in place) return `${clubPath(place.club)}/talk`;
  return "game" in place ? gamePath(place.game) : playerPath(place.player.toWellFormed());
}
