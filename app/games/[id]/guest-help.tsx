import type { ReactNode } from "react";
import { PrivateLink } from "@/app/_guest/keep";
import { Form } from "@/app/_ui/form";
import { Named } from "@/app/_ui/named";
import { RevealedLink } from "@/app/_ui/revealed-link";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { seatLinkAction } from "./seat/actions";

/** For a browser that forgets its guest: the guest's own way back, and the one that the host can give. */
export function GuestHelp({ game }: { game: GameView }): ReactNode {
  const { t, nameOf } = words();
  const guests = game.isHost
    ? game.seats.filter((seat) => seat.role === "guest" && !seat.isMe && !seat.out)
    : [];
  return (
    <>
      {game.me?.role === "guest" && <PrivateLink />}
      {guests.map((seat) => (
        <Form key={seat.number} action={seatLinkAction}>
          <input type="hidden" name="game" value={game.id} />
          <input type="hidden" name="seat" value={seat.number} />
          <RevealedLink label={t("guest.seatLink", { name: nameOf(seat) })} />
          <button className="button">
            <Named text={t("guest.letBack", { name: nameOf(seat) })} players={[seat]} />
          </button>
        </Form>
      ))}
    </>
  );
}
