import type { ReactNode } from "react";
import { words } from "../_web/visit";
import { Share, type ShareWords } from "./share";

export function shareWords(what: "link" | "text", title?: string): ShareWords {
  const { t } = words();
  return {
    copy: what === "link" ? t("share.copy") : t("share.copyText"),
    copied: t("share.copied"),
    selected: what === "link" ? t("share.selected") : t("share.textSelected"),
    share: t("share.share"),
    title: title ?? t("shell.product"),
  };
}

export function ShareLink({ link, label, title }: { link: string; label: string; title: string }): ReactNode {
  return <Share shared={{ url: link }} label={label} said={shareWords("link", title)} />;
}
