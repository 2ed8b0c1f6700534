import type { GameLine } from "@/lib/game-views/my-games";
import type { Link } from "./board/view";
import type { Words } from "./words";

/** The way on to another game that waits. */
export function nextGameLink({ t, listOf, plainNameOf }: Words, { id, others, dayPlayed }: GameLine): Link {
  const values = { count: others.length, names: listOf(others.map(plainNameOf)) };
  return {
    text: dayPlayed?.isPractice === false ? t("daily.goOnToday") : t("board.nextGame", values),
    href: `/games/${id}`,
  };
}
