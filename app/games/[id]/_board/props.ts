import type { BoardView } from "@/lib/words/board/view";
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
