import type { ReactNode } from "react";
import { PreviewTags } from "@/app/_preview/tags";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { gamePreview } from "./game-preview";

/** Takes the view of someone who is signed out. */
export function Preview({ game }: { game: GameView }): ReactNode {
  return <PreviewTags preview={gamePreview(words(), game)} path={gamePath(game.id)} />;
}
