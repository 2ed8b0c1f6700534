"use client";

// Not for interactivity: Next sends each element of a server component twice, as HTML and as data, and
// the card has a good part of the page's elements. As a client component, only its figures are sent again.

import type { ReactNode } from "react";
import styles from "./card-table.module.css";

export interface Column {
  readonly name: string;
  readonly standing: number | string;
  readonly isToMove: boolean;
  /** The category that was filled last. */
  readonly latest?: string;
}

/** Points, an open box, or a note on progress. */
export type Box = number | null | string;

export type Row = readonly [id: string, heading: string, boxes: readonly Box[]];

interface Props {
  readonly columns: readonly Column[];
  readonly sections: readonly (readonly Row[])[];
  readonly total: Row;
  readonly isMyTurn: boolean;
  /** What the dice on the table would score in the first column, by category. */
  readonly offers: Readonly<Partial<Record<string, readonly [points: number, label: string]>>>;
  readonly label: string;
  readonly corner: string;
}

export function CardTable({ columns, sections, total, isMyTurn, offers, label, corner }: Props): ReactNode {
  function content(id: string, box: Box, column: number): ReactNode {
    const offer = column === 0 ? offers[id] : undefined;
    if (offer !== undefined) {
      return (
        <button name="category" value={id} aria-label={offer[1]} data-zero={offer[0] === 0 || undefined}>
          {offer[0]}
        </button>
      );
    }
    if (typeof box === "string") return <small>{box}</small>;
    return columns[column]?.latest === id ? <mark>{box}</mark> : box;
  }
  const row = ([id, heading, boxes]: Row): ReactNode => (
    <tr key={id}>
      <th scope="row">{heading}</th>
      {boxes.map((box, column) => (
        <td key={column}>{content(id, box, column)}</td>
      ))}
    </tr>
  );

  return (
    <div
      className={`paper ${styles.card}`}
      role="region"
      aria-label={label}
      tabIndex={0}
      data-card
      data-mine={isMyTurn || undefined}
    >
      <table>
        <thead>
          <tr>
            <th scope="col">{corner}</th>
            {columns.map(({ name, standing, isToMove }, column) => (
              <th key={column} scope="col" aria-current={isToMove || undefined}>
                <span title={name}>{name}</span> <b>{standing}</b>
              </th>
            ))}
          </tr>
        </thead>
        {sections.map((rows, section) => (
          <tbody key={section}>{rows.map(row)}</tbody>
        ))}
        <tfoot>{row(total)}</tfoot>
      </table>
    </div>
  );
}
