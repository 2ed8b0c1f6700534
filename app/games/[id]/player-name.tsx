import type { ReactNode } from "react";
import { playerPath } from "@/app/_web/paths";
import type { SeatView } from "@/lib/play/view";

export function PlayerName({ seat }: { seat: SeatView }): ReactNode {
  return seat.hasProfile ? <a href={playerPath(seat.name)}>{seat.name}</a> : seat.name;
}
