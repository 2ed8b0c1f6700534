import type { BoardView, Sitter } from "@/lib/words/board/view";
import type { Said } from "./said";
import type { Setting } from "./setting";
import type { Moving } from "./use-move";

/** What each part of the board is given. */
export interface BoardProps {
  readonly setting: Setting;
  readonly view: BoardView;
  readonly said: Said;
  readonly move: Moving;
}

// The card and the dice ask for less, since an exercise shows them with no game behind it.

interface PartProps<Label extends keyof Setting["labels"]> {
  readonly setting: { readonly labels: Pick<Setting["labels"], Label> };
  readonly said: Said;
  readonly move: Pick<Moving, "sending">;
}

export type CardProps = PartProps<"card"> & {
  readonly setting: Pick<Setting, "boxes" | "card"> & { readonly players: readonly Sitter[] };
  readonly view: Pick<BoardView, "seats" | "me" | "pair" | "offers">;
};

export type DiceProps = PartProps<"dice"> & {
  readonly setting: Pick<Setting, "id" | "pad">;
  readonly view: Pick<BoardView, "table" | "roll">;
};
