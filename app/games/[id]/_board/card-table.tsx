"use client";

// Next sends each element of a server component twice, as HTML and as data, and the card has a good part of
// the page's elements. As a client component, only its figures are sent again.

import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import styles from "./card-table.module.css";
import { useTurn } from "./turn-state";

export interface Column {
  readonly name: string;
  readonly colour: number;
  readonly isToMove: boolean;
  /** The category that was filled last. */
  readonly latest?: string;
}

/** Points, an open box, or how far there is to go. */
export type Box = number | null | readonly [have: number, need: number];

export type Row = readonly [id: string, heading: string, boxes: readonly Box[], meaning?: string];

/** What the dice on the table would score in the first column. A question comes first where `asks` is set. Without points, it is a box to write in. */
export type Offer = readonly [points: number | null, label: string, asks?: true];

interface Props {
  readonly columns: readonly Column[];
  readonly sections: readonly (readonly Row[])[];
  readonly total: Row;
  readonly isMyTurn: boolean;
  readonly offers: Readonly<Partial<Record<string, Offer>>>;
  readonly label: string;
  readonly corner: string;
}

export function CardTable({ columns, sections, total, isMyTurn, offers, label, corner }: Props): ReactNode {
  const { sending, marks } = useTurn();
  const tapped = sending?.get("category");
  const landing =
    sending?.get("confirm") ?? (typeof tapped === "string" && !offers[tapped]?.[2] ? tapped : undefined);

  function content(id: string, box: Box, column: number): ReactNode {
    const offer = column === 0 ? offers[id] : undefined;
    if (offer) {
      const [points, name] = offer;
      if (points === null)
        return (
          <button
            name="open"
            value={id}
            aria-label={name}
            data-worth="none"
            data-marked={marks.category === id || undefined}
          />
        );
      return (
        <button
          name="category"
          value={id}
          aria-label={name}
          data-worth={points === 0 ? "none" : points >= 25 ? "much" : undefined}
          data-marked={marks.category === id || undefined}
          data-landed={landing ? landing === id : undefined}
        >
          {points}
        </button>
      );
    }
    if (box !== null && typeof box === "object")
      return (
        <>
          <small>{box.join("/")}</small>
          <progress value={box[0]} max={box[1]} aria-hidden />
        </>
      );
    return columns[column]?.latest === id ? <mark>{box}</mark> : box !== null && <span>{box}</span>;
  }
  // The roles are spelled out because some browsers forget them once CSS lays a table out as a grid.
  const row = ([id, heading, boxes, meaning]: Row): ReactNode => (
    <tr key={id} role="row" data-sum={!meaning || undefined}>
      <th scope="row" role="rowheader" aria-label={meaning && heading}>
        {meaning ? (
          <details name="meaning">
            <summary>{heading}</summary>
            <p>{meaning}</p>
          </details>
        ) : (
          heading
        )}
      </th>
      {boxes.map((box, column) => (
        <td key={column} role="cell">
          {content(id, box, column)}
        </td>
      ))}
    </tr>
  );

  return (
    <div
      className={`paper ${styles.card}`}
      role="region"
      aria-label={label}
      tabIndex={0}
      data-columns={Math.min(columns.length, 3)}
      data-mine={isMyTurn || undefined}
    >
      <table role="table">
        <thead role="rowgroup">
          <tr role="row">
            <th scope="col" role="columnheader">
              {corner}
            </th>
            {columns.map(({ name, colour, isToMove }, column) => (
              <th
                key={column}
                scope="col"
                role="columnheader"
                aria-current={isToMove || undefined}
                data-colour={colour}
              >
                <Name>{name}</Name>
              </th>
            ))}
          </tr>
        </thead>
        {sections.map((rows, section) => (
          <tbody key={section} role="rowgroup">
            {rows.map(row)}
          </tbody>
        ))}
        <tfoot role="rowgroup">{row(total)}</tfoot>
      </table>
    </div>
  );
}
