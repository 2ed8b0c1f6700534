import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Icon } from "@/app/_ui/icon";
import { Named } from "@/app/_ui/named";
import { Share } from "@/app/_ui/share";
import type { Note } from "@/lib/words/board/view";
import { Cheer } from "../_effects/cheer";
import { NewsList } from "../news-list";
import { AlertsButton } from "./alerts-button";
import { Cup } from "./cup";
import { TableDice } from "./dice";
import type { BoardProps } from "./props";
import { Saying } from "./saying";
import styles from "./tray.module.css";

/** Where things happen: the cup or the dice, and beside them a problem, or what an action said, or else the news. */
export function Tray(board: BoardProps): ReactNode {
  const { setting, view, said, move } = board;
  const message = said.message?.kind === "reminder" ? undefined : said.message;
  const offer = view.offersAlerts && setting.alerts;
  // The offer has two buttons, so the notes give up theirs.
  const notes = offer
    ? view.notes.flatMap(({ link, ...note }) => (note.tone === "quiet" ? [] : note))
    : view.notes;
  const hasNews = view.news.length > 0;
  const hasButtons = message
    ? message.kind !== "notice"
    : Boolean(offer) || view.notes.some(({ link }) => link);
  const hasCup = !setting.pad && !offer && !notes.some((note) => note.sendsLink) && !(hasButtons && hasNews);

  function words(): ReactNode {
    if (move.trouble)
      return (
        <p className="notice" role="alert">
          {setting.labels.lost}
        </p>
      );
    if (message) return <Saying message={message} box={said.box} label={setting.labels.hint} />;
    return (
      <>
        {notes.map((note) => (
          <NoteLine
            key={note.tone === "cheer" ? `${note.text} ${view.moveCount}` : note.text}
            note={note}
            {...board}
          />
        ))}
        {offer && (
          <div className={styles.line} role="group" aria-labelledby="offer">
            <p id="offer">{offer.offer}</p>
            <AlertsButton className="button" setting={setting}>
              {offer.yes}
            </AlertsButton>
            <button className="button" name="dismiss" value="alerts">
              {offer.no}
            </button>
          </div>
        )}
        {hasNews && (
          <NewsList news={view.news} players={setting.players} isBrief={hasButtons || notes.length > 0} />
        )}
      </>
    );
  }

  return (
    <div
      className={styles.tray}
      data-holds={view.table ? "dice" : hasCup ? "cup" : undefined}
      data-pad={setting.pad && ""}
      data-rolling={move.isRolling || undefined}
    >
      {!setting.pad && <Cup />}
      <div className={styles.words} role="group" aria-label={setting.labels.tray} tabIndex={0}>
        {words()}
      </div>
      <TableDice {...board} />
    </div>
  );
}

function NoteLine({
  note: { text, tone, seat, link, sendsLink },
  setting,
}: BoardProps & { note: Note }): ReactNode {
  const cheered = setting.players[seat ?? -1];
  if (tone === "cheer") return <Cheer text={text}>{cheered && <Avatar player={cheered} />}</Cheer>;
  if (sendsLink && setting.link)
    return (
      <div className={`${styles.line} ${styles.link}`}>
        <Share
          shared={{ url: setting.link.url }}
          label={setting.link.warning ?? text}
          said={setting.link.said}
          isBrief
        >
          <a className="button" href="#invite" aria-label={link?.text}>
            <Icon name="people" />
          </a>
        </Share>
      </div>
    );
  return (
    <div className={styles.line} data-tone={tone}>
      <p>
        <Named text={text} players={setting.players} />
      </p>
      {link && (
        <a className="button" href={link.href}>
          {link.text}
        </a>
      )}
    </div>
  );
}
