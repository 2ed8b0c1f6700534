import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { gamePath, type PageProps, type Query, withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { type GameView, viewGame } from "@/lib/game-views/game-view";
import { goOnWithoutAction } from "../../_board/seat-actions";
import { cancelAction, removePlayerAction } from "../../_lobby/actions";
import { seatValue } from "../../_lobby/forms";
import type { GraveStep } from "../../ask-first";
import { NoGame } from "../../no-game";
import { type Asked, Question } from "../../question";

/** Each gives nothing where the step cannot be taken any more. */
const QUESTIONS: Readonly<
  Record<GraveStep, (game: GameView, query: Query) => Omit<Asked, "no"> | undefined>
> = {
  cancel({ canCancel }) {
    const { t } = words();
    if (!canCancel) return undefined;
    return {
      title: t("confirm.cancel.title"),
      text: t("confirm.cancel.text"),
      action: cancelAction,
      yes: { children: t("confirm.cancel.yes") },
    };
  },
  remove({ isHost, allSeats }, { player }) {
    const { t, nameOf } = words();
    const seat = allSeats.find(
      (one) => (one.canBeVacated || one.isSpare) && !one.isHost && seatValue(one) === player,
    );
    if (!isHost || !seat) return undefined;
    return {
      title: t("confirm.remove.title", { name: nameOf(seat) }),
      text: t(seat.canBeVacated ? "confirm.remove.text" : "confirm.remove.spare"),
      action: removePlayerAction,
      yes: { name: "player", value: seatValue(seat), children: t("confirm.remove.yes") },
    };
  },
  "go-on"({ me, seats }, query) {
    const { t, nameOf } = words();
    const seat = seats.find(({ number, isAbsent }) => isAbsent && String(number) === query.seat);
    if (!me || !seat) return undefined;
    return {
      title: t("confirm.goOn.title", { name: nameOf(seat) }),
      text: t("confirm.goOn.text"),
      action: goOnWithoutAction,
      yes: { name: "seat", value: seat.number, children: t("confirm.goOn.yes") },
    };
  },
};

export default async function ConfirmPage({
  params,
  searchParams,
}: PageProps<"id" | "step">): Promise<ReactNode> {
  const { id, step } = await params;
  const { context, viewer } = await signedInVisit(gamePath(id));
  const game = await viewGame(context, viewer, id);
  if (isRefusal(game)) return <NoGame refusal={game} />;
  const asked = Object.entries(QUESTIONS).find(([name]) => name === step)?.[1](game, await searchParams);
  // A board offers to remove a spare seat until it is next rendered, and the seat may have moved since.
  if (!asked)
    redirect(
      withQuery(gamePath(id), { notice: step === "remove" && game.isHost ? "stale-move" : undefined }),
    );
  return <Question gameId={id} {...asked} no={words().t("confirm.no")} />;
}
