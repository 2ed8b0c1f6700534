import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { Drawer } from "@/app/_ui/drawer";
import { Icon } from "@/app/_ui/icon";
import { LinkForm } from "@/app/_ui/link-form";
import { Named } from "@/app/_ui/named";
import { useInBrowser } from "@/app/_ui/use-in-browser";
import { seatLinkAction } from "../seat/actions";
import { LinkItem } from "./menu";
import type { BoardProps } from "./props";
import { nudgeAction } from "./seat-actions";

/** For each face, what concerns that player alone. */
export function SeatDrawers({
  setting: { id, players, labels },
  view,
  tapped,
}: Pick<BoardProps, "setting" | "view"> & { tapped?: number }): ReactNode {
  const isScripted = useInBrowser(() => true);
  return players.map((player, seat) => {
    const { note, chance, nudge, goOn } = view.seats[seat] ?? {};
    // Without JavaScript a face asks the server for its drawer. Forms are always there, for the programs that post them.
    if (!isScripted && seat !== tapped && !nudge && !goOn && !player.letBack) return null;
    const name = player.fullName ?? player.name;
    return (
      <Drawer
        key={seat}
        id={`seat-${seat}`}
        label={name}
        close={labels.close}
        heading={
          <>
            <Avatar player={player} />
            <Named text={name} players={[player]} />
          </>
        }
      >
        {note && <p className="quiet">{note}</p>}
        {chance && <p className="quiet">{chance}</p>}
        {nudge && (
          <ButtonForm action={nudgeAction}>
            <input type="hidden" name="game" value={id} />
            <input type="hidden" name="once" value={view.once} />
            <input type="hidden" name="seat" value={seat} />
            <button className="item">
              <Icon name="bell" />
              {nudge}
            </button>
          </ButtonForm>
        )}
        {goOn && (
          <form action={`/games/${id}/confirm/go-on`}>
            <button className="item" name="seat" value={seat}>
              <Icon name="flag" />
              {goOn}
            </button>
          </form>
        )}
        {player.letBack && (
          <LinkForm
            action={seatLinkAction}
            fields={{ game: id, seat }}
            className="item"
            said={player.letBack}
          />
        )}
        {player.links.map((link) => (
          <LinkItem key={link.href} {...link} />
        ))}
      </Drawer>
    );
  });
}
