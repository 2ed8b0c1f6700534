import { Faces } from "@/app/_ui/avatar";
import type { LinkLine } from "@/app/_ui/link-list";
import { DEFAULT_RULES } from "@/lib/core/rules/rule-sets";
import type { GameLine, MyGames } from "@/lib/game-views/my-games";
import { wordScore } from "@/lib/words/score";
import { isUnjoined, wordGame, wordResult } from "../_ui/game-words";
import { Named } from "../_ui/named";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";
import { lastDay } from "@/lib/words/last-day";

const MOST_FACES = 3;

/** A game as a line of a list: who is in it, how it stands, and the way in. */
export function gameLine(game: GameLine, { now, timeZone }: Pick<MyGames, "now" | "timeZone">): LinkLine {
  const { t, rulesName, listOf, plainNameOf } = words();
  const { id, stage, entrants, result, rules } = game;
  const others = [...game.others, ...game.expected];
  const details = [
    wordScore(words(), game),
    ...progressOf(game, now, timeZone),
    rules !== DEFAULT_RULES && rulesName(rules),
  ].filter(Boolean);
  const canPutAway = stage === "lobby" || stage === "device" || (stage === "waiting" && isUnjoined(game));
  return {
    id: `game-${id}`,
    href: gamePath(id),
    picture: <Faces players={(others.length > 0 ? others : entrants).slice(0, MOST_FACES)} />,
    title: (
      <Named text={others.length > 0 ? listOf(others.map(plainNameOf)) : wordGame(game)} players={others} />
    ),
    detail: (
      <>
        <Named text={details.join(" · ")} players={others} /> {game.hasUnread && <em>{t("talk.unread")}</em>}
      </>
    ),
    aside:
      stage === "turn" ? (
        <b className="primary">{t("home.play")}</b>
      ) : (
        result && <b>{wordResult(result, game.rank)}</b>
      ),
    beside: (canPutAway || stage === "put-away") && (
      <button className="button" form={canPutAway ? "put-away" : "bring-back"} name="game" value={id}>
        {canPutAway ? t("home.putAway") : t("home.bringBack")}
      </button>
    ),
  };
}

function progressOf(game: GameLine, now: number, timeZone: string): string[] {
  const { t, duration, listOf, plainNameOf, ago } = words();
  const round = t("review.round", { round: game.round });
  const away = game.away.map((player) =>
    t("holiday.listed", {
      who: game.stage === "turn" ? "me" : "other",
      name: plainNameOf(player),
      day: lastDay(words(), player.until, timeZone),
    }),
  );
  if (away.length > 0) return [game.isOut ? t("headline.out") : round, ...away];
  switch (game.stage) {
    case "turn":
      return [game.dueAt ? t("home.timeLeft", { time: duration(game.dueAt - now) }) : round];
    case "device":
      return [ago(game.since, now)];
    case "waiting": {
      if (game.awaitsRival) return [t("headline.cardFull")];
      if (game.toMove.length === 0)
        return [
          game.expected.length > 0
            ? t("headline.waitingFor", { names: listOf(game.expected.map(plainNameOf)) })
            : t("headline.tableOpen"),
        ];
      const waiting = {
        time: duration(now - game.waitingSince),
        names: listOf(game.toMove.map(plainNameOf)),
      };
      return [
        ...(game.isOut ? [t("headline.out")] : []),
        t(game.others.length > 1 ? "home.waitingFor" : "home.waited", waiting),
      ];
    }
    case "finished":
    case "put-away":
      return [ago(game.since, now)];
    default:
      return [t("headline.seatsTaken", { joined: game.joined, size: game.size }), ago(game.since, now)];
  }
}
