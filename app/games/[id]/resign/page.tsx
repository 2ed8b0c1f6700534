import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { Sheet } from "@/app/_frame/sheet";
import { requireViewer } from "@/app/_web/auth";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { viewGame } from "@/lib/play/view";
import { scope } from "@/server/scope";
import { resignAction } from "../_board/seat-actions";
import { GameForm } from "../game-form";

export default async function ResignPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { id } = await params;
  const game = await viewGame(scope().context, await requireViewer(gamePath(id)), id);
  if (!game) return <NotFound what="game" />;
  if (game.status !== "playing" || !game.me || game.me.out) redirect(gamePath(id));
  return (
    <Sheet title="Resign from this game?">
      <p>
        {game.seats.length > 1
          ? "You rank last, and the others play on without you."
          : "The game ends here, and its score does not count."}{" "}
        This cannot be undone.
      </p>
      <GameForm gameId={id} action={resignAction} className="row">
        <button className="button">Yes, resign</button>
        <a className="primary" href={gamePath(id)}>
          Keep playing
        </a>
      </GameForm>
    </Sheet>
  );
}
