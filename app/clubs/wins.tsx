import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { TallyView } from "@/lib/clubs/tally";

/** A bar for each member, as long as their wins. */
export function Wins({
  tally: {
    wins: { rows },
  },
}: {
  tally: TallyView;
}): ReactNode {
  const { t, plainNameOf } = words();
  const most = Math.max(1, ...rows.map(({ wins }) => wins));
  if (rows.length === 0) return <p>{t("tally.none")}</p>;
  return (
    <ol>
      {rows.map(({ player, wins, hasJustWon }, index) => (
        <li key={index}>
          <Avatar player={player} />
          <Named text={plainNameOf(player)} players={[player]} />{" "}
          <svg aria-hidden>
            <rect
              data-colour={player.colour}
              width={`${Math.round((100 * wins) / most)}%`}
              height={14}
              rx={7}
            />
          </svg>
          <b>{wins}</b> {hasJustWon && <em dir="ltr">+1</em>}
        </li>
      ))}
    </ol>
  );
}
