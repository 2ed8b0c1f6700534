import type { ReactNode } from "react";
import { isConfirmation, isRefusalCode } from "@/lib/words/words";
import { lastAction, words } from "../_web/visit";

/** What the last action has to say. Only codes travel in the address, so nobody can put words on our pages. */
export function Notice(): ReactNode {
  const { t } = words();
  const code = lastAction().flash.get("notice") ?? "";
  if (isRefusalCode(code)) return code !== "not-saved" && <Problem>{t(`refusal.${code}`)}</Problem>;
  return (
    isConfirmation(code) && (
      <p className="notice" role="status">
        {t(`done.${code}`)}
      </p>
    )
  );
}

export function hasNotice(): boolean {
  const code = lastAction().flash.get("notice") ?? "";
  return code !== "not-saved" && (isRefusalCode(code) || isConfirmation(code));
}

/** Lives in the layout, because the fault that lost a move is likely to take the page down as well. */
export function Unsaved(): ReactNode {
  const { t } = words();
  return (
    lastAction().flash.get("notice") === "not-saved" && (
      <div className="banner">
        <Problem>{t("refusal.not-saved")}</Problem>
      </div>
    )
  );
}

function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className="notice" role="alert">
      {children}
    </p>
  );
}
