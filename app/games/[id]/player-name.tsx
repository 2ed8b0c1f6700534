import type { ReactNode } from "react";
import { Named } from "@/app/_ui/named";
import { playerPath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { Player } from "@/lib/core/game/players";

export function PlayerName({ seat }: { seat: Player }): ReactNode {
  const { nameOf } = words();
  return seat.role === "account" && seat.name ? (
    <a href={playerPath(seat.name)} translate="no">
      {seat.name}
    </a>
  ) : (
    <Named text={nameOf(seat)} players={[seat]} />
  );
}
