import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { viewGame } from "@/lib/play/view";
import { resignAction } from "../_board/seat-actions";
import { GameForm } from "../game-form";
import { NoGame } from "../no-game";

export default async function ResignPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { listOf, nameOf, t } = words();
  const { id } = await params;
  const { context, viewer } = await signedInVisit(gamePath(id));
  const game = await viewGame(context, viewer, id);
  if (isRefusal(game)) return <NoGame refusal={game} />;
  if (game.status !== "playing" || !game.me || game.me.out) redirect(gamePath(id));
  const stillIn = game.seats.filter((seat) => !seat.isMe && !seat.out);
  return (
    <Sheet title={t("resign.title")}>
      <p>
        {t("resign.effect", { count: stillIn.length, names: listOf(stillIn.map(nameOf)) })}{" "}
        {t("resign.final")}
      </p>
      <GameForm gameId={id} action={resignAction} className="row">
        <button className="button">{t("resign.yes")}</button>
        <a className="primary" href={gamePath(id)}>
          {t("resign.no")}
        </a>
      </GameForm>
    </Sheet>
  );
}
