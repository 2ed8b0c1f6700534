import type { ReactNode } from "react";
import { playerPath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { Player } from "@/lib/core/game/players";
import type { Rival } from "@/lib/stats/rivals";
import { Avatar } from "./avatar";
import { Named } from "./named";

/** How often the visitor has finished ahead of each of these players, and they of the visitor. */
export function Rivals({
  me,
  rivals,
  isLinked,
}: {
  me: Player;
  rivals: readonly Rival[];
  isLinked?: boolean;
}): ReactNode {
  const { t, nameOf, plainNameOf } = words();
  return (
    <ul className="rivals">
      {rivals.map((rival, index) => {
        const { games, ahead, behind } = rival;
        const [mine, theirs] = [ahead, behind].map((count) => Math.round((100 * count) / Math.max(1, games)));
        const name = <Named text={plainNameOf(rival)} players={[rival]} />;
        return (
          <li key={index}>
            <Avatar player={me} />
            <b aria-hidden>{ahead}</b>
            <svg
              role="img"
              aria-label={t("rivals.duel", { games, mine: ahead, theirs: behind, name: nameOf(rival) })}
            >
              <rect data-colour={me.colour} y={-2} width={`${mine ?? 0}%`} height={18} />
              <rect
                data-colour={rival.colour}
                x={`${100 - (theirs ?? 0)}%`}
                y={-2}
                width="100%"
                height={18}
              />
            </svg>
            <b aria-hidden>{behind}</b>
            <Avatar player={rival} />
            {isLinked && rival.role === "account" && rival.name ? (
              <a href={playerPath(rival.name)}>{name}</a>
            ) : (
              name
            )}
          </li>
        );
      })}
    </ul>
  );
}
