import type { ReactNode } from "react";
import { answerWithStatus, words } from "../_web/visit";
import { Message } from "./sheet";

export function NotFound({ what }: { what: "game" | "player" | "day" | "exercise" }): ReactNode {
  const { t } = words();
  answerWithStatus(404);
  return <Message title={t(`missing.${what}.title`)} text={t(`missing.${what}.text`)} />;
}
