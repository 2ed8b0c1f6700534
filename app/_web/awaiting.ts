import { cache } from "react";
import { gamesAwaiting } from "@/lib/game-views/my-games";
import { visit } from "./visit";

/** The games in which it is the visitor's turn, read once for the header and the page. */
export const awaitingViewer = cache(async (): Promise<string[]> => {
  const { context, viewer } = await visit();
  return viewer ? gamesAwaiting(context, viewer) : [];
});
