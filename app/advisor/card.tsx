"use client";

import type { ReactNode } from "react";
import { useWiring } from "@/app/_ui/form";
import { CardHalves, type CardWords } from "@/app/games/[id]/_card/card-table";

import type { Box, Sitter } from "@/lib/words/board/view";
import styles from "./advisor.module.css";

export interface AdvisorRow {
  readonly box: Box;
  /** All that it can hold. */
  readonly points: readonly number[];
}

interface BoxField {
  readonly name: string;
  readonly label: string;
  /** Empty for an open box. */
  readonly value: string;
}

export interface AdvisorCardProps {
  readonly rows: readonly AdvisorRow[];
  /** Each has a field for every row. */
  readonly sides: readonly (Sitter & { readonly fields: readonly BoxField[] })[];
  readonly said: CardWords;
}

export function AdvisorCard({ rows, sides, said }: AdvisorCardProps): ReactNode {
  const columns = sides.map((side) => ({ ...side, boxes: rows.map(() => null), total: 0, isMine: true }));
  function offerIn(row: number, seat: number): ReactNode {
    const field = sides[seat]?.fields[row];
    return field && <BoxSelect {...field} points={rows[row]?.points ?? []} />;
  }
  const boxes = rows.map(({ box }) => box);
  return (
    <div className={`paper card halves ${styles.card}`} data-seats={sides.length}>
      <CardHalves boxes={boxes} columns={columns} offerIn={offerIn} said={said} hasTotal={false} />
    </div>
  );
}

function BoxSelect({ name, label, value, points }: BoxField & Pick<AdvisorRow, "points">): ReactNode {
  const { attributes, isInvalid } = useWiring({ name, label });
  // A value that was refused stays, so that the message is about something in sight.
  const values = new Set(["", ...points.map(String), value]);
  return (
    <select
      key={value}
      id={attributes.id}
      name={name}
      aria-label={label}
      aria-invalid={isInvalid}
      defaultValue={value}
    >
      {Array.from(values, (one) => (
        <option key={one}>{one}</option>
      ))}
    </select>
  );
}
