import { cache } from "react";
import { gamesAwaiting } from "@/lib/play/my-games";
import { scope } from "@/server/scope";
import { currentViewer } from "./auth";

/** The games in which it is the visitor's turn, read once for the header and the page. */
export const awaitingViewer = cache(async (): Promise<string[]> => {
  const viewer = await currentViewer();
  return viewer ? gamesAwaiting(scope().context, viewer) : [];
});
