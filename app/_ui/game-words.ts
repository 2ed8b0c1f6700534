import type { Player } from "@/lib/core/game/players";
import type { Result } from "@/lib/core/game/result";
import type { GameLine } from "@/lib/game-views/my-games";
import { words } from "../_web/visit";

export function wordResult(result: Result, rank: number | null): string {
  const { t, ordinal } = words();
  return result === "lost" ? ordinal(rank ?? 0) : t(`result.${result}`);
}

export function wordOpponents(others: readonly Player[]): string {
  const { t, listOf, nameOf } = words();
  return t("common.with", { count: others.length, names: listOf(others.map(nameOf)) });
}

export function wordGame(game: GameLine): string {
  const { t } = words();
  if (game.dayPlayed) {
    const { day, isPractice } = game.dayPlayed;
    return isPractice ? t("daily.practiceOn", { day }) : t("daily.numbered", { day });
  }
  if (game.awaitsRival) return t("rival.looking");
  return isUnjoined(game) ? t("home.nobody") : wordOpponents(game.others);
}

export function isUnjoined({ status, isOpen, others }: GameLine): boolean {
  return (status === "lobby" || isOpen) && others.length === 0;
}
