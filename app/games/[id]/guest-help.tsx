import type { ReactNode } from "react";
import { PrivateLink } from "@/app/_guest/keep";
import { shareWords } from "@/app/_ui/share-link";
import { words } from "@/app/_web/visit";
import type { GameView, SeatView } from "@/lib/game-views/game-view";
import { LetBackIn, type LetBackWords } from "./let-back-in";

/** Only for the host, about a guest who is still in the game. */
export function letBackWords({ isHost }: GameView, seat: SeatView): LetBackWords | undefined {
  if (!isHost || seat.role !== "guest" || seat.isMe || seat.out) return undefined;
  const { t, nameOf } = words();
  const name = nameOf(seat);
  return {
    button: t("guest.letBack", { name }),
    label: t("guest.seatLink", { name }),
    said: shareWords("link"),
  };
}

/** For a browser that forgets its guest: the guest's own way back, and the one that the host can give. */
export function GuestHelp({ game }: { game: GameView }): ReactNode {
  return (
    <>
      {game.me?.role === "guest" && <PrivateLink />}
      {game.seats.map((seat) => {
        const said = letBackWords(game, seat);
        return (
          said && (
            <LetBackIn key={seat.number} gameId={game.id} seat={seat.number} className="button" {...said} />
          )
        );
      })}
    </>
  );
}
