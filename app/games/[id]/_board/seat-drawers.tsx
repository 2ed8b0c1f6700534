import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { Drawer } from "@/app/_ui/drawer";
import { Icon } from "@/app/_ui/icon";
import { Name } from "@/app/_ui/name";
import { LetBackIn } from "../let-back-in";
import type { BoardProps } from "./props";
import { nudgeAction } from "./seat-actions";

/** For each face, what concerns that player alone. */
export function SeatDrawers({ setting: { id, players, labels }, view }: BoardProps): ReactNode {
  return players.map((player, seat) => {
    const { note, chance, nudge, goOn } = view.seats[seat] ?? {};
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
            <Name>{name}</Name>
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
        {player.letBack && <LetBackIn gameId={id} seat={seat} className="item" {...player.letBack} />}
        {player.links.map(({ icon, text, href }) => (
          <a key={href} className="item" href={href}>
            <Icon name={icon} />
            {text}
          </a>
        ))}
      </Drawer>
    );
  });
}
