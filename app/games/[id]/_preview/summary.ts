import { type GameView, isInvitation, type SeatView } from "@/lib/play/view";
import { headlineOf } from "@/lib/words/headline";
import type { Words } from "@/lib/words/words";

/** What a game's link says of it. A chat keeps this for good, so it leaves out whose turn it is. */
export interface Summary {
  readonly title: string;
  readonly description: string;
  /** The picture's headline, and one without names for when that cannot be drawn. */
  readonly headline: string;
  readonly namelessHeadline: string;
  readonly detail: string;
  readonly seats: readonly SeatView[];
}

export function summaryOf(words: Words, game: GameView): Summary {
  const { t, nameOf, listOf, rulesName } = words;
  const { main, detail } = headlineOf(words, game);
  const seats = game.seats.filter((seat) => !seat.isInvited);

  if (isInvitation(game))
    return {
      title: main,
      description: t("preview.invitation"),
      headline: main,
      namelessHeadline: t("share.title"),
      detail,
      seats,
    };

  if (game.status === "finished") {
    const ranked = seats.toSorted((a, b) => a.rank - b.rank);
    return {
      title: t("headline.title", { main, detail }),
      description: listOf(
        ranked.map((seat) => t("preview.score", { name: nameOf(seat), total: seat.total })),
      ),
      headline: main,
      namelessHeadline: t("headline.over"),
      detail,
      seats: ranked,
    };
  }

  const title = t("preview.playing", {
    names: listOf(seats.map(nameOf)),
    count: seats.length,
    rules: rulesName(game.rules),
  });
  return {
    title,
    description: t("headline.inProgress"),
    headline: title,
    namelessHeadline: t("share.resultTitle"),
    detail: t("headline.inProgress"),
    seats,
  };
}
