import type { ReactNode } from "react";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";

/** Who else is on holiday, whether or not it is their turn yet. */
export function Away({ game, timeZone }: { game: GameView; timeZone?: string }): ReactNode {
  const { t, nameOf, inTimeZone } = words();
  return game.seats.map(
    (seat) =>
      seat.awayUntil &&
      !seat.isMe &&
      !seat.out && (
        <small key={seat.number}>
          <Named
            text={t("holiday.backAt", {
              name: nameOf(seat),
              moment: inTimeZone(seat.awayUntil, "moment", timeZone),
            })}
            players={[seat]}
          />
        </small>
      ),
  );
}
