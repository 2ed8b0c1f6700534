import type { GameLine } from "@/lib/game-views/my-games";
import type { Link } from "./board/view";
import type { Words } from "./words";

/** The way on to another game that waits. */
export function nextGameLink(
  { t, listOf, plainNameOf }: Words,
  { id, others, expected, dayPlayed }: GameLine,
): Link {
  const names = [...others, ...expected].map(plainNameOf);
  const values = { count: names.length, names: listOf(names) };
  return {
    text: dayPlayed?.isPractice === false ? t("daily.goOnToday") : t("board.nextGame", values),
    href: `/games/${id}`,
  };
}
