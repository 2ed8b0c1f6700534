import type { ReactNode } from "react";
import { PrivateLink } from "@/app/_guest/keep";
import { LinkForm, type LinkWords } from "@/app/_ui/link-form";
import { shareWords } from "@/app/_ui/share-link";
import { words } from "@/app/_web/visit";
import type { GameView, SeatView } from "@/lib/game-views/game-view";
import { seatLinkAction } from "./seat/actions";

/** Only for the host, about a guest who is still in the game. */
export function letBackWords({ isHost }: GameView, seat: SeatView): LinkWords | undefined {
  if (!isHost || !seat.canBeClaimed || seat.isMe) return undefined;
  const { t, nameOf } = words();
  const name = nameOf(seat);
  return {
    button: t("guest.letBack", { name }),
    label: t("guest.seatLink", { name }),
    share: shareWords("link"),
  };
}

/** For a browser that forgets its guest: the guest's own way back, and the one that the host can give. */
export function GuestHelp({ game }: { game: GameView }): ReactNode {
  return (
    <>
      {game.me?.role === "guest" && <PrivateLink />}
      {game.seats.map((seat) => {
        const [said, fields] = [letBackWords(game, seat), { game: game.id, seat: seat.number }];
        return (
          said && (
            <LinkForm
              key={seat.number}
              action={seatLinkAction}
              fields={fields}
              className="button"
              said={said}
            />
          )
        );
      })}
    </>
  );
}
