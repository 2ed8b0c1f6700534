import { createHash } from "node:crypto";
import type { GameView } from "@/lib/play/view";
import type { Direction } from "@/lib/words/isolate";
import type { Words } from "@/lib/words/words";
import { summaryOf } from "./summary";

export const PICTURE = { width: 1200, height: 630, type: "image/png" } as const;

/** Where a point lies that is `x` from the edge at which lines start. A right-to-left picture is laid out mirrored. */
export function fromStart(x: number, direction: Direction): number {
  return direction === "rtl" ? PICTURE.width - x : x;
}

/** The left edge of something `width` wide that starts there. */
export function leftOf(x: number, width: number, direction: Direction): number {
  return fromStart(x + width / 2, direction) - width / 2;
}

export interface Row {
  readonly name: string;
  readonly colour: number;
  readonly emoji: string | null;
  /** Without an emoji, the face shows this name's initial. A deleted account has none. */
  readonly ownName: string | null;
  readonly result?: { readonly rank: number; readonly place: string; readonly total: string };
}

/** All that a picture is drawn from, so equal scenes make equal pictures. */
export interface Scene {
  readonly direction: Direction;
  readonly product: string;
  readonly headline: string;
  readonly namelessHeadline: string;
  readonly detail: string;
  readonly rows: readonly Row[];
}

/** Takes the view of someone who is signed out, since anyone with the link gets the picture. */
export function sceneOf(words: Words, game: GameView): Scene {
  const { headline, namelessHeadline, detail, seats } = summaryOf(words, game);
  return {
    direction: words.direction,
    product: words.t("shell.product"),
    headline,
    namelessHeadline,
    detail,
    rows: seats.map((seat) => ({
      name: words.nameOf(seat),
      colour: seat.colour,
      emoji: seat.bot ? "🤖" : seat.emoji,
      ownName: seat.name,
      result:
        game.status === "finished"
          ? { rank: seat.rank, place: words.ordinal(seat.rank), total: String(seat.total) }
          : undefined,
    })),
  };
}

export function keyOf(scene: Scene): string {
  return createHash("sha256").update(JSON.stringify(scene)).digest("hex").slice(0, 24);
}
