import type { ReactNode } from "react";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { ListedPlayer, GameLine } from "@/lib/game-views/my-games";
import { Avatar } from "../_ui/avatar";
import { isUnjoined, wordGame, wordResult } from "../_ui/game-words";
import { Icon } from "../_ui/icon";
import { Named } from "../_ui/named";
import { spoken } from "../_ui/tags";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";
import { lastDay } from "@/lib/words/last-day";
import styles from "./game-rows.module.css";

export function GameRows({
  games,
  now,
  timeZone,
}: {
  games: readonly GameLine[];
  now: number;
  timeZone: string;
}): ReactNode {
  const { t, rulesName } = words();
  return (
    <ul className={styles.rows}>
      {games.map((game) => (
        <li key={game.id} id={`game-${game.id}`}>
          <a href={gamePath(game.id)}>
            <strong>
              <Named text={wordGame(game)} players={game.others} />
            </strong>{" "}
            <span className={styles.entrants}>
              {game.entrants.map((entrant, index) => (
                <Score key={index} entrant={entrant} />
              ))}
              {game.hasUnread && (
                <em>
                  <Icon name="talk" /> {t("talk.unread")}
                </em>
              )}
            </span>{" "}
            <small>
              <Named
                text={[...progressOf(game, now, timeZone), rulesName(game.rules)].join(" · ")}
                players={game.toMove}
              />
            </small>{" "}
            {game.stage === "turn" && <b className="primary">{t("home.play")}</b>}
            {game.result && <b>{wordResult(game.result, game.rank)}</b>}
          </a>
          {(game.stage === "lobby" ||
            game.stage === "device" ||
            (game.stage === "waiting" && isUnjoined(game))) && (
            <button className="button" form="put-away" name="game" value={game.id}>
              {t("home.putAway")}
            </button>
          )}
          {game.stage === "put-away" && (
            <button className="button" form="bring-back" name="game" value={game.id}>
              {t("home.bringBack")}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

function Score({ entrant }: { entrant: ListedPlayer }): ReactNode {
  const { t, nameOf } = words();
  const { isMe, isLeading } = entrant;
  const total = entrant.isOut ? t("card.out") : entrant.total;
  return (
    <span data-leading={isLeading || undefined}>
      <Avatar player={entrant} />
      {total !== undefined &&
        t.rich("home.score", {
          spoken,
          who: isMe ? "me" : "other",
          name: nameOf(entrant),
          leading: isLeading ? "yes" : "no",
          total,
        })}
    </span>
  );
}

function progressOf(game: GameLine, now: number, timeZone: string): string[] {
  const { t, duration, listOf, nameOf, ago } = words();
  const rounds = RULE_SETS[game.rules].categories.length;
  const round = t("board.round", { round: game.round, rounds });
  const away = game.away.map((player) =>
    t("holiday.listed", {
      who: game.stage === "turn" ? "me" : "other",
      name: nameOf(player),
      day: lastDay(words(), player.until, timeZone),
    }),
  );
  if (away.length > 0) return [game.isOut ? t("headline.out") : round, ...away];
  switch (game.stage) {
    case "turn":
      return [
        round,
        game.dueAt
          ? t("home.timeLeft", { time: duration(game.dueAt - now) })
          : t("home.waited", { time: duration(now - game.since) }),
      ];
    case "device":
      return [round, ago(game.since, now)];
    case "waiting":
      if (game.toMove.length === 0) return [t("headline.tableOpen")];
      return [
        game.isOut ? t("headline.out") : round,
        t("home.waitingFor", {
          time: duration(now - game.waitingSince),
          names: listOf(game.toMove.map(nameOf)),
        }),
      ];
    case "finished":
    case "put-away":
      return [ago(game.since, now)];
    default:
      return [
        t("headline.seatsTaken", { joined: game.joined, size: game.size }),
        t("home.created", { ago: ago(game.since, now) }),
      ];
  }
}
