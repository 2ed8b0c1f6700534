import type { ReactNode } from "react";
import { Message } from "../_frame/sheet";
import { answerWithStatus, words } from "../_web/visit";

/** The same whether a club is closed, private or never was. */
export function NoClub({ href = "/clubs", link }: { href?: string; link?: string }): ReactNode {
  const { t } = words();
  answerWithStatus(404);
  return (
    <Message
      title={t("club.missing")}
      text={t("club.missingText")}
      href={href}
      link={link ?? t("club.mine")}
    />
  );
}
