import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/icon";
import { Named } from "@/app/_ui/named";
import styles from "./bar.module.css";
import type { BoardProps } from "./props";
import { fetchTalk } from "./use-board-poll";

/** Longer headings are set smaller. */
const LONG_HEADING = 18;

/** The way home, whose turn it is, and the doors to talk and the menu. */
export function Bar({
  setting: { id, labels, players, talk },
  view,
  move,
  isOffline,
}: BoardProps & { isOffline: boolean }): ReactNode {
  const [waiting, waitingLabel] = view.waiting ?? [];
  const unread = view.talk?.unread ?? 0;
  return (
    <header className={styles.bar}>
      <a className={styles.back} href="/" aria-label={waitingLabel ?? labels.home}>
        <Icon name="back" />
        {waiting && <b>{waiting}</b>}
      </a>
      <div>
        <h1
          tabIndex={-1}
          data-mine={view.roll && ""}
          data-long={view.heading.length > LONG_HEADING || undefined}
        >
          {move.trouble === "away" ? (
            <span>{labels.away}</span>
          ) : (
            <>
              <Named text={view.heading} players={players} />
              <span className="spoken">{`: ${view.spoken}`}</span>
            </>
          )}
        </h1>
        <p>{isOffline ? labels.offline : view.detail}</p>
      </div>
      {talk && (
        <a
          className={styles.talk}
          // The messages say how long ago they were written.
          onClick={fetchTalk}
          // Without JavaScript, only a new page tells the server that the messages are read.
          href={unread > 0 ? `/games/${id}?talk=read#talk` : "#talk"}
          aria-label={unread > 0 ? `${talk.said.title} ${labels.unread}` : talk.said.title}
        >
          <Icon name="talk" />
          {unread > 0 && <b>{unread}</b>}
        </a>
      )}
      <a href="#menu" aria-label={labels.menu}>
        <Icon name="more" />
      </a>
    </header>
  );
}
