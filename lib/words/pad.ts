import type { EveningWins } from "@/lib/game-views/evening";
import type { GameView } from "@/lib/game-views/game-view";
import type { Words } from "./words";

/** What was last written on a pad or taken back. Dice that are entered speak for themselves. */
export function wordLastEntry(
  { t, plainNameOf, categoryName }: Words,
  { lastEntry, seats, rules }: GameView,
): string | undefined {
  const seat = seats[lastEntry?.move.seat ?? -1];
  if (!lastEntry || !seat) return undefined;
  const { move, isUndone, was = 0 } = lastEntry;
  const name = plainNameOf(seat);
  if (move.type === "roll") return isUndone ? t("pad.undone.dice", { dice: move.dice.join(" ") }) : undefined;
  if (move.type === "out") return t(isUndone ? "pad.undone.left" : "pad.last.left", { name });
  const bonus = seat.turns.find(({ score }) => score.category === move.category)?.bonus ?? 0;
  const values = { name, category: categoryName(move.category, rules), points: move.points, was, bonus };
  return t(
    `pad.${isUndone ? "undone" : "last"}.${move.type === "correct" ? "corrected" : "written"}`,
    values,
  );
}

/** Nothing before anybody has won. */
export function wordEvening(
  { t, plainNameOf, listOf }: Words,
  evening: readonly EveningWins[],
): string | undefined {
  if (evening.length === 0) return undefined;
  const wins = evening.map(({ player, wins }) => t("pad.wins", { name: plainNameOf(player), wins }));
  return t("pad.evening", { wins: listOf(wins) });
}
