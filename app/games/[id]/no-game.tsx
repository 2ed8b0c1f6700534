import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import { Message } from "@/app/_frame/sheet";
import { words } from "@/app/_web/visit";
import type { Refusal } from "@/lib/base/refusals";

/** In place of a game that cannot be shown. */
export function NoGame({ refusal: { refused } }: { refusal: Refusal }): ReactNode {
  const { t } = words();
  if (refused === "rival-sealed")
    return <Message title={t("daily.noPeeking")} text={t(`refusal.${refused}`)} />;
  if (refused !== "daily-sealed") return <NotFound what="game" />;
  return (
    <Message
      title={t("daily.noPeeking")}
      text={t(`refusal.${refused}`)}
      href="/daily"
      link={t("daily.goTo")}
    />
  );
}
