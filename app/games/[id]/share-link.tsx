import type { ReactNode } from "react";
import { words } from "@/app/_web/visit";
import { ShareButtons } from "./share-buttons";

export function ShareLink({ link, label, title }: { link: string; label: string; title: string }): ReactNode {
  const { t } = words();
  return (
    <>
      <label htmlFor="link">{label}</label>
      <input id="link" readOnly value={link} />
      <ShareButtons
        link={link}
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
