import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { viewGame } from "@/lib/game-views/game-view";
import { resignAction } from "../_board/seat-actions";
import { leaveAction } from "../_lobby/actions";
import { NoGame } from "../no-game";
import { Question } from "../question";

export default async function ResignPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { listOf, nameOf, t } = words();
  const { id } = await params;
  const { context, viewer } = await signedInVisit(gamePath(id));
  const game = await viewGame(context, viewer, id);
  if (isRefusal(game)) return <NoGame refusal={game} />;
  if (game.status !== "playing" || !game.me || game.me.out || game.botDueAt) redirect(gamePath(id));
  const stillIn = game.seats.filter((seat) => !seat.isMe && !seat.out);
  const effect = t("resign.effect", { count: stillIn.length, names: listOf(stillIn.map(nameOf)) });

  return (
    <Question
      gameId={id}
      title={t("resign.title")}
      text={
        game.me.canBeVacated
          ? t("resign.justLeave")
          : `${game.isOpen && !game.canCancel ? t("resign.staysOpen") : effect} ${t("resign.final")}`
      }
      action={game.me.canBeVacated ? leaveAction : resignAction}
      yes={{ children: t("resign.yes") }}
      no={t("resign.no")}
    />
  );
}
