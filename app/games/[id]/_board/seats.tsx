import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Icon } from "@/app/_ui/icon";
import { Name } from "@/app/_ui/name";
import { MOST_COLUMNS } from "./card";
import type { BoardProps } from "./props";
import styles from "./seats.module.css";

/** Everyone's face and total, in the order of the card's columns. Each opens its player's drawer. */
export function Seats({ setting, view, onTap }: BoardProps & { onTap: (seat: number) => void }): ReactNode {
  const { id, players, labels } = setting;
  const [speaker, spoken] = view.talk?.bubble ?? [];
  return (
    <ul className={styles.seats} aria-label={labels.players}>
      {players.map((player, seat) => {
        const { total, isToMove, isOut, isAway, chance, note } = view.seats[seat] ?? {};
        // Where the card has no room for all, a face with nothing to offer only brings its column onto it.
        const isOnlyColumn = players.length > MOST_COLUMNS && player.links.length === 0 && !note;
        return (
          <li key={seat} data-late={seat >= players.length / 2 || undefined}>
            <a
              href={`/games/${id}?card=${seat}${view.me === undefined ? "&watch=yes" : ""}#${isOnlyColumn ? "main" : `seat-${seat}`}`}
              aria-current={isToMove}
              data-mine={seat === view.me || undefined}
              data-away={isAway}
              onClick={() => onTap(seat)}
            >
              <Avatar player={player} />
              <Name>{player.name}</Name>
              {chance && <small>{chance}</small>}
              <b>{isOut ? labels.out : total}</b>
            </a>
            <span aria-live="polite">
              {speaker === seat && (
                <>
                  <span className="spoken">{player.name}</span>
                  <q key={view.talk?.last} dir="auto">
                    {spoken}
                  </q>
                </>
              )}
            </span>
          </li>
        );
      })}
      {players.length > 2 && (
        <li className={styles.all}>
          <a href={`/games/${id}/cards`} aria-label={labels.allCards}>
            <Icon name="grid" />
          </a>
        </li>
      )}
    </ul>
  );
}
