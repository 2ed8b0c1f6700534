"use client";

// Next sends each element of a server component twice, as HTML and as data, and a card has many. As a client
// component, only its figures are sent again.

import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Name } from "@/app/_ui/name";
import type { Box, Scores, Sitter } from "@/lib/words/board/view";
import { BoxName } from "./box-name";

export interface Column extends Sitter, Scores {
  readonly isMine?: boolean;
  readonly isToMove?: boolean;
  readonly isOut?: boolean;
  /** It is left out where there is no room for all. */
  readonly isAside?: boolean;
}

export interface CardWords extends Readonly<Record<"corner" | "total" | "joker", string>> {
  /** With it, every filled box is a button of the form around the card. */
  readonly correct?: string;
}

interface Props {
  /** A part of the card that begins with its row `first`. */
  readonly boxes: readonly Box[];
  readonly first?: number;
  readonly columns: readonly Column[];
  readonly hasTotal: boolean;
  readonly said: CardWords;
  /** What the visitor's own column has in place of a row's score. */
  readonly offerIn?: (row: number, seat: number) => ReactNode;
}

/** Every column has its player's face on top. */
export function CardTable({ boxes, first = 0, columns, hasTotal, said, offerIn }: Props): ReactNode {
  const marks = columns.map(({ colour, isMine, isAside }) => ({
    "data-colour": colour,
    className: isMine ? "mine" : isAside ? "aside" : undefined,
  }));

  function content(
    box: Box,
    row: number,
    { boxes, upper, joker, latest, isMine }: Column,
    seat: number,
  ): ReactNode {
    const points = boxes[row];
    if (box.id === "bonus" && upper !== undefined)
      return (
        <>
          <small>{upper}</small>
          <progress value={upper} max={box.at} aria-hidden />
        </>
      );
    if (points === null) return isMine && offerIn?.(row, seat);
    const mark = latest === row ? <mark>{points}</mark> : points;
    const score =
      joker && box.id === "yahtzee" ? (
        <>
          <span>{mark}</span>
          <small title={said.joker} dir="ltr">{`+${joker}`}</small>
        </>
      ) : (
        mark
      );
    if (!said.correct || box.id === "bonus") return score;
    return (
      <button name="correct" value={`${seat}:${box.id}`} title={said.correct}>
        {score}
      </button>
    );
  }

  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span className="spoken">{said.corner}</span>
          </th>
          {columns.map((column, seat) => (
            <th
              key={seat}
              scope="col"
              aria-current={column.isToMove}
              data-out={column.isOut}
              {...marks[seat]}
            >
              <Avatar player={column} />
              <Name>{column.name}</Name>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {boxes.map((box, index) => (
          <tr key={box.id}>
            <BoxName box={box} />
            {columns.map((column, seat) => (
              <td key={seat} {...marks[seat]}>
                {content(box, first + index, column, seat)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      {hasTotal && (
        <tfoot>
          <tr>
            <th scope="row">{said.total}</th>
            {columns.map(({ total }, seat) => (
              <td key={seat} {...marks[seat]}>
                {total}
              </td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}

/** The same as two tables, side by side where they fit. It belongs in an element with the class "halves". */
export function CardHalves({ boxes, hasTotal, ...half }: Omit<Props, "first">): ReactNode {
  // The upper bonus stays with its boxes.
  const middle = Math.max(Math.floor(boxes.length / 2), boxes.findIndex(({ at }) => at) + 1);
  return (
    <div>
      <CardTable {...half} boxes={boxes.slice(0, middle)} hasTotal={false} />
      <CardTable {...half} boxes={boxes.slice(middle)} first={middle} hasTotal={hasTotal} />
    </div>
  );
}
