import type { ReactNode } from "react";
import { isConfirmation, isRefusalCode } from "@/lib/words/words";
import { lastAction, words } from "../_web/visit";

/** Only codes travel in the address, so nobody can put words on our pages. */
export function noticeText(code: string | undefined): { text: string; isProblem: boolean } | undefined {
  const { t } = words();
  if (!code) return undefined;
  if (isRefusalCode(code)) return { text: t(`refusal.${code}`), isProblem: true };
  return isConfirmation(code) ? { text: t(`done.${code}`), isProblem: false } : undefined;
}

/** The code of the notice that a page shows itself, which is any but the one of `Unsaved`. */
export function pageNotice(): string | undefined {
  const code = lastAction().flash.get("notice");
  return code && code !== "not-saved" ? code : undefined;
}

/** What the last action has to say. */
export function Notice(): ReactNode {
  const said = noticeText(pageNotice());
  return (
    said && (
      <p className="notice" role={said.isProblem ? "alert" : "status"}>
        {said.text}
      </p>
    )
  );
}

export function hasNotice(): boolean {
  return noticeText(pageNotice()) !== undefined;
}

/** Lives in the layout, because the fault that lost a move is likely to take the page down as well. */
export function Unsaved(): ReactNode {
  const { t } = words();
  return (
    lastAction().flash.get("notice") === "not-saved" && (
      <div className="banner">
        <p className="notice" role="alert">
          {t("refusal.not-saved")}
        </p>
      </div>
    )
  );
}
