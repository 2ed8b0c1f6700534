import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import type { Turn } from "@/lib/core/rules/state";
import { RollRows } from "./roll-rows";

/** A turn's rolls in order. The dice that were held for the next roll are underlined. */
export function TurnRolls({ rolls, caption }: { rolls: Turn["rolls"]; caption?: string }): ReactNode {
  const { t } = words();
  const rows = rolls.map(({ dice }, index) => {
    const held = rolls[index + 1]?.held ?? [];
    if (held.length === 0) return { dice };
    return {
      dice,
      held,
      label: t("move.holding", {
        dice: dice.join(" "),
        held: held.map((position) => dice[position]).join(" "),
      }),
    };
  });
  return <RollRows rolls={rows} caption={caption} />;
}
