import type { ReactNode } from "react";
import { words } from "../_web/visit";
import { ShareButtons } from "./share-buttons";

export function ShareLink({ link, label, title }: { link: string; label: string; title: string }): ReactNode {
  const { t } = words();
  return (
    <>
      <label htmlFor="link">{label}</label>
      <input id="link" readOnly value={link} />
      <ShareButtons
        shared={{ url: link }}
        said={{
          copy: t("share.copy"),
          copied: t("share.copied"),
          selected: t("share.selected"),
          share: t("share.share"),
          title,
        }}
      />
    </>
  );
}

/** The same for a few lines of text. */
export function ShareText({ text, label }: { text: string; label: string }): ReactNode {
  const { t } = words();
  return (
    <>
      <label htmlFor="link">{label}</label>
      <textarea id="link" readOnly rows={text.split("\n").length + 1} value={text} />
      <ShareButtons
        shared={{ text }}
        said={{
          copy: t("share.copyText"),
          copied: t("share.copied"),
          selected: t("share.textSelected"),
          share: t("share.share"),
          title: t("shell.product"),
        }}
      />
    </>
  );
}
