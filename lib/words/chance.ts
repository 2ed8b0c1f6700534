import type { WinChances } from "@/lib/core/strategy/win/chances";
import type { Words } from "./words";

/** A chance of winning, marked where it is an estimate. Only a certain one is rounded to nothing or to all. */
export function wordChance({ t, percent }: Words, chance: number, isExact: boolean): string {
  const isCertain = isExact && Math.min(chance, 1 - chance) < 1e-9;
  const share = percent(isCertain ? chance : Math.min(0.99, Math.max(0.01, chance)));
  return isExact ? share : t("win.about", { share });
}

export function wordSeatChance(words: Words, { chances, exact }: WinChances, seat: number): string {
  return words.t("win.short", { chance: wordChance(words, chances[seat] ?? 0, exact) });
}
