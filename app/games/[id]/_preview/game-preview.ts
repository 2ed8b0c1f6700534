import type { LinkPreview } from "@/app/_preview/link-preview";
import { type GameView, isInvitation } from "@/lib/game-views/game-view";
import { headlineOf } from "@/lib/words/headline";
import type { Words } from "@/lib/words/words";

/** A chat keeps this for good, so it leaves out whose turn it is. */
export function gamePreview(words: Words, game: GameView): LinkPreview {
  const { t, nameOf, listOf, gameName, ordinal } = words;
  const { main, detail } = headlineOf(words, game);
  const isOver = game.status === "finished";
  const seats = game.seats.filter((seat) => !seat.isInvited).sort((a, b) => (isOver ? a.rank - b.rank : 0));
  const rows = seats.map((seat) => ({
    name: nameOf(seat),
    colour: seat.colour,
    emoji: seat.emoji,
    result: isOver ? { rank: seat.rank, place: ordinal(seat.rank), total: String(seat.total) } : undefined,
  }));

  if (isInvitation(game))
    return {
      title: main,
      description: t("preview.invitation"),
      headline: main,
      namelessHeadline: t("share.title"),
      detail,
      rows,
    };

  if (isOver)
    return {
      title: t("headline.title", { main, detail }),
      description: listOf(seats.map((seat) => t("preview.score", { name: nameOf(seat), total: seat.total }))),
      headline: main,
      namelessHeadline: t("headline.over"),
      detail,
      rows,
    };

  const title = t("preview.playing", {
    names: listOf(seats.map(nameOf)),
    count: seats.length,
    rules: gameName(game.rules),
  });
  return {
    title,
    description: t("headline.inProgress"),
    headline: title,
    namelessHeadline: t("share.resultTitle"),
    detail: t("headline.inProgress"),
    rows,
  };
}
