"use client";

import type { ReactNode } from "react";
import { type Packed, unpack } from "@/app/_ui/packed";
import { Card } from "@/app/games/[id]/_board/card";
import { TableDice } from "@/app/games/[id]/_board/dice";
import type { CardProps, DiceProps } from "@/app/games/[id]/_board/props";

export type Position = Packed<CardProps & DiceProps>;

export function PositionCard({ position }: { position: Position }): ReactNode {
  return <Card {...unpack(position)} beside={0} />;
}

export function PositionDice({ position }: { position: Position }): ReactNode {
  return <TableDice {...unpack(position)} />;
}
