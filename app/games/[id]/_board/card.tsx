import type { ReactNode } from "react";
import { CardHalves } from "../_card/card-table";
import type { CardProps } from "./props";

/** With more seats than this, the card of a phone shows two. */
export const MOST_COLUMNS = 4;

function scrollIntoView(marked: HTMLElement | null): void {
  marked?.scrollIntoView({ block: "nearest" });
}

/** The card in two halves, with what the dice would score in the visitor's column. */
export function Card({
  setting,
  view,
  said,
  move: { sending },
  beside,
}: CardProps & { beside: number }): ReactNode {
  const { boxes, players } = setting;
  const columns = players.flatMap((player, seat) => {
    const now = view.seats[seat];
    const isAside = players.length > MOST_COLUMNS && seat !== view.pair[0] && seat !== beside;
    return now ? { ...player, ...now, isMine: seat === view.me, isAside } : [];
  });

  // A score is shown as written from the tap on, unless a question comes first.
  const tapped = sending?.get("category");
  const asks = view.offers[boxes.findIndex(({ id }) => id === tapped)]?.[2];
  const landing = sending?.get("confirm") ?? (asks ? undefined : tapped);

  function offerIn(row: number): ReactNode {
    const [offer, id] = [view.offers[row], boxes[row]?.id];
    if (!offer) return null;
    const [points, label] = offer;
    return (
      <button
        name={points === null ? "open" : "category"}
        value={id}
        aria-label={label}
        ref={said.box === id ? scrollIntoView : undefined}
        data-worth={points ? undefined : "none"}
        data-marked={said.box === id || undefined}
        data-landed={landing ? landing === id : undefined}
      >
        {points}
      </button>
    );
  }

  return (
    <section className="paper card halves" aria-label={setting.labels.card} data-seats={players.length}>
      <CardHalves boxes={boxes} columns={columns} offerIn={offerIn} said={setting.card} hasTotal />
    </section>
  );
}
