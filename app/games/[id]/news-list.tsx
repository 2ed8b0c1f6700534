import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import type { News, Sitter } from "@/lib/words/board/view";
import styles from "./news-list.module.css";
import { TurnRolls } from "./turn-rolls";

interface Props {
  readonly news: readonly News[];
  readonly players: readonly Sitter[];
  /** There is room for only one line each. */
  readonly isBrief?: boolean;
}

/** What the others did since the visitor's last turn. */
export function NewsList({ news, players, isBrief }: Props): ReactNode {
  return (
    <ul
      className={styles.news}
      data-lines={news.length > 3 ? "many" : news.length === 1 && !isBrief ? "one" : undefined}
    >
      {news.map(({ seat, text, rolls }) => {
        const player = players[seat];
        return (
          <li key={seat} data-reason={rolls ? undefined : ""}>
            {player && <Avatar player={player} />}
            {rolls && news.length > 1 && <span className="spoken">{player?.name}</span>}
            <Named text={text} players={players} />
            {rolls && rolls.length > 0 && <TurnRolls rolls={isBrief ? rolls.slice(-1) : rolls} />}
          </li>
        );
      })}
    </ul>
  );
}
