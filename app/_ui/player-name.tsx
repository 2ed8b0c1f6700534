import type { ReactNode } from "react";
import type { Player } from "@/lib/core/game/players";
import { playerPath } from "../_web/paths";
import { words } from "../_web/visit";
import { Name } from "./name";
import { Named } from "./named";

export function PlayerName({ seat }: { seat: Player }): ReactNode {
  const { nameOf } = words();
  return seat.role === "account" && seat.name ? (
    <a href={playerPath(seat.name)}>
      <Name>{seat.name}</Name>
    </a>
  ) : (
    <Named text={nameOf(seat)} players={[seat]} />
  );
}
