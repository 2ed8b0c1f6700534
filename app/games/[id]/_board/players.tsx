import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Icon } from "@/app/_ui/icon";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { SeatView } from "@/lib/game-views/game-view";
import styles from "./players.module.css";

/**
 * Everyone's face and total, in the order of the card's columns. With more than two, they are radio buttons by
 * which CSS picks the column that shows beside the first. They belong to no form.
 */
export function Players({ seats }: { seats: readonly SeatView[] }): ReactNode {
  const { t, nameOf } = words();
  const isChoice = seats.length > 2;
  const others = seats.slice(1);
  const shown =
    (seats[0]?.isMe && !seats[0].isYou
      ? others.at(-1)
      : others.find((seat) => seat.isToMove && !seats[0]?.isToMove)) ??
    others.toSorted((a, b) => a.rank - b.rank)[0];
  return (
    <div
      className={styles.players}
      role={isChoice ? "radiogroup" : "group"}
      aria-label={isChoice ? t("board.whoseCard") : t("newGame.players")}
      data-count={Math.min(seats.length, 3)}
    >
      {seats.map((seat, column) => (
        <label
          key={seat.number}
          data-colour={seat.colour}
          data-to-move={(seat.isToMove && (seat.isMe ? "me" : "other")) || undefined}
          title={nameOf(seat)}
        >
          {isChoice && column > 0 && (
            <input type="radio" form="" name="shown" value={column} defaultChecked={seat === shown} />
          )}
          <Avatar player={seat} />
          <Named text={nameOf(seat)} players={[seat]} />
          <b>{seat.out ? t("card.out") : seat.total}</b>
        </label>
      ))}
      {isChoice && (
        <label className={styles.all}>
          <input type="radio" form="" name="shown" value="all" aria-label={t("board.allCards")} />
          <Icon name="grid" />
          <b>{t("board.all")}</b>
        </label>
      )}
    </div>
  );
}
