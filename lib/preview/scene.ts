export const PICTURE = { width: 1200, height: 630, type: "image/png" } as const;

export interface PlayerRow {
  readonly name: string;
  readonly colour: number;
  /** A deleted account has none. */
  readonly emoji: string | null;
  readonly result?: { readonly rank: number; readonly place: string; readonly total: string };
}

/** All that a picture is drawn from, so equal scenes make equal pictures. */
export interface Scene {
  readonly direction: "ltr" | "rtl";
  readonly product: string;
  readonly headline: string;
  /** For when the headline holds a name that cannot be drawn. */
  readonly namelessHeadline: string;
  readonly detail: string;
  /** Without any, there is no list of players. */
  readonly rows: readonly PlayerRow[];
}

/** The left edge of something that starts `x` from where lines start. A right-to-left picture is laid out mirrored. */
export function leftOf(x: number, width: number, direction: Scene["direction"]): number {
  return direction === "rtl" ? PICTURE.width - x - width : x;
}
