import { deadlineOf } from "@/lib/core/game/clock";
import type { Result } from "@/lib/core/game/result";
import { DEFAULT_RULES, RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { GameLine } from "@/lib/play/my-games";
import { ago, duration, listOf, ordinal } from "@/lib/words/format";
import type { LinkLine } from "../_ui/link-list";
import { gamePath } from "../_web/paths";

export function wordResult(result: Result, rank: number | null): string {
  if (result === "lost") return ordinal(rank ?? 0);
  return { won: "Won", tied: "Shared win", solo: "Solo" }[result];
}

export function linkLineOf(game: GameLine, now: number): LinkLine {
  const rules = RULE_SETS[game.rules];
  const line = {
    href: gamePath(game.id),
    title: game.others.length > 0 ? `With ${listOf(game.others)}` : "Solo game",
  };
  const kind = game.rules === DEFAULT_RULES ? "" : `${rules.name} · `;
  const round = `${kind}Round ${Math.min(game.round + 1, rules.categories.length)} of ${rules.categories.length}`;
  const deadline = deadlineOf(game, game.since);
  switch (game.stage) {
    case "turn":
      return {
        ...line,
        detail: `${round} · ${deadline ? `${duration(deadline.dueAt - now)} left` : `waiting ${duration(now - game.since)}`}`,
        aside: "Play",
        isMine: true,
      };
    case "waiting":
      return {
        ...line,
        detail: `${kind}${game.isOut ? "You are out" : `${game.total} points`} · ${listOf(game.toMove)} to play`,
      };
    case "finished":
      return {
        ...line,
        detail: `${kind}${game.total} points · ${ago(game.since, now)}`,
        aside: wordResult(game.result, game.rank),
      };
    default:
      return {
        ...line,
        title: game.others.length > 0 ? line.title : "Nobody has joined yet",
        detail: `${game.joined} of ${game.size} seats taken · created ${ago(game.since, now)}`,
      };
  }
}
