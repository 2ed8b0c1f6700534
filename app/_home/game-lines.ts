import { deadlineOf } from "@/lib/core/game/clock";
import { DEFAULT_RULES, RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { GameLine } from "@/lib/play/my-games";
import { wordOpponents, wordResult } from "../_ui/game-words";
import type { LinkLine } from "../_ui/link-list";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";

export function linkLineOf(game: GameLine, now: number): LinkLine {
  const { t, rulesName, duration, listOf, nameOf, ago } = words();
  const rounds = RULE_SETS[game.rules].categories.length;
  const line = { href: gamePath(game.id), title: wordOpponents(game.others) };
  const detail = (...parts: string[]): string =>
    [...(game.rules === DEFAULT_RULES ? [] : [rulesName(game.rules)]), ...parts].join(" · ");
  const points = t("common.points", { points: game.total });
  const deadline = deadlineOf(game, game.since);
  switch (game.stage) {
    case "turn":
      return {
        ...line,
        detail: detail(
          t("board.round", { round: Math.min(game.round + 1, rounds), rounds }),
          deadline
            ? t("home.timeLeft", { time: duration(deadline.dueAt - now) })
            : t("home.waited", { time: duration(now - game.since) }),
        ),
        aside: t("home.play"),
        isMine: true,
      };
    case "waiting":
      return {
        ...line,
        detail: detail(
          game.isOut ? t("headline.out") : points,
          t("home.toPlay", { names: listOf(game.toMove.map(nameOf)) }),
        ),
      };
    case "finished":
      return {
        ...line,
        detail: detail(points, ago(game.since, now)),
        aside: wordResult(game.result, game.rank),
      };
    default:
      return {
        ...line,
        title: game.others.length > 0 ? line.title : t("home.nobody"),
        detail: [
          t("headline.seatsTaken", { joined: game.joined, size: game.size }),
          t("home.created", { ago: ago(game.since, now) }),
        ].join(" · "),
      };
  }
}
