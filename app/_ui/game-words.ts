import type { Player } from "@/lib/core/game/players";
import type { Result } from "@/lib/core/game/result";
import { words } from "../_web/visit";

export function wordResult(result: Result, rank: number | null): string {
  const { t, ordinal } = words();
  return result === "lost" ? ordinal(rank ?? 0) : t(`result.${result}`);
}

export function wordOpponents(others: readonly Player[]): string {
  const { t, listOf, nameOf } = words();
  return t("common.with", { count: others.length, names: listOf(others.map(nameOf)) });
}
