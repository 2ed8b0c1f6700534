import type { ReactNode } from "react";
import { chanceText } from "@/app/_ui/moves";
import { Named } from "@/app/_ui/named";
import { TableHead } from "@/app/_ui/table-head";
import { publicContext, words } from "@/app/_web/visit";
import { liveChances } from "@/lib/game-views/coaching";
import type { GameView } from "@/lib/game-views/game-view";

export async function Chances({ game }: { game: GameView }): Promise<ReactNode> {
  const { t, nameOf } = words();
  const live = await liveChances(publicContext(), game);
  return (
    live && (
      <div className="paper">
        <table>
          <TableHead columns={[t("win.beforeTurn"), t("win.chance")]} />
          <tbody>
            {game.seats
              .filter(({ out }) => !out)
              .map((seat) => (
                <tr key={seat.number}>
                  <td>
                    <Named text={nameOf(seat)} players={[seat]} />
                  </td>
                  <td>{chanceText(live.chances[seat.number] ?? 0, live.exact)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
    )
  );
}
