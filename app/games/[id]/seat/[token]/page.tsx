import type { ReactNode } from "react";
import { TimeZoneGuess } from "@/app/_entrance/time-zone-guess";
import { Message, Sheet } from "@/app/_frame/sheet";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { GameForm } from "@/app/games/[id]/game-form";
import { lonePlayer } from "@/lib/core/game/players";
import { guestOfSeatLink } from "@/lib/play/readmit";
import { takeSeatAction } from "../actions";

export default async function SeatPage({ params }: PageProps<"id" | "token">): Promise<ReactNode> {
  const { t, nameOf } = words();
  const { id, token } = await params;
  const found = await guestOfSeatLink(publicContext(), id, token);
  if (!found)
    return (
      <Message
        title={t("account.deadLink")}
        text={t("refusal.bad-link")}
        href={gamePath(id)}
        link={t("common.backToGame")}
      />
    );
  return (
    <Sheet title={t("guest.backIn")}>
      <meta name="robots" content="noindex" />
      <GameForm gameId={id} action={takeSeatAction} className="stack">
        <input type="hidden" name="token" value={token} />
        <TimeZoneGuess />
        <p>{t("guest.backInText", { name: nameOf(lonePlayer(found.user)) })}</p>
        <button className="primary">{t("guest.takeSeat")}</button>
      </GameForm>
    </Sheet>
  );
}
