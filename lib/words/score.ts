import type { GameLine } from "@/lib/game-views/my-games";
import type { Words } from "./words";

/** How a listed game stands, as far as its pace shows that. Nothing before anyone has scored, or for someone who is out. */
export function wordScore(
  { t, plainNameOf, ordinal }: Words,
  { entrants, status }: Pick<GameLine, "entrants" | "status">,
): string | undefined {
  const scored = entrants.flatMap(({ total, ...entrant }) =>
    total === undefined || entrant.isOut ? [] : { ...entrant, total },
  );
  const [first, second] = scored.toSorted((a, b) => b.total - a.total);
  const me = scored.find(({ isMe }) => isMe);
  if (!first?.total || entrants.some(({ isMe, isOut }) => isMe && isOut)) return undefined;

  if (!second || status === "finished")
    return me
      ? t("common.points", { points: me.total })
      : t("preview.score", { name: plainNameOf(first), total: first.total });
  if (me && scored.length > 2) {
    const place = 1 + scored.filter(({ total }) => total > me.total).length;
    return t("common.placeOf", { place: ordinal(place), players: scored.length });
  }
  if (first.total === second.total) return t("home.level", { points: first.total });
  return t("home.leads", {
    who: first.isMe ? "me" : "other",
    name: plainNameOf(first),
    high: first.total,
    low: second.total,
  });
}
