import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { noticeOf } from "@/app/_web/act";
import { gamePath, type PageProps, withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { CODE_MINUTES, screenCodeFor } from "@/lib/game-views/screen";
import styles from "./code.module.css";

export default async function CodePage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const { id } = await params;
  const path = gamePath(id);
  const { context, viewer, origin } = await signedInVisit(`${path}/screen/code`);
  const code = await screenCodeFor(context, viewer, id);
  if (isRefusal(code)) redirect(withQuery(path, noticeOf(code)));
  return (
    <Sheet title={t("screen.show")} tab="none" back={path}>
      <p>{t("screen.first")}</p>
      <code className={styles.address} dir="ltr">{`${new URL(origin).host}/screen`}</code>
      <p>{t("screen.then")}</p>
      <p className={styles.code} dir="ltr">
        {code.replace(/^\d{3}/, "$& ")}
      </p>
      <small>{t("screen.lapses", { minutes: CODE_MINUTES / 2 })}</small>
      <a className="primary" href={path}>
        {t("common.backToGame")}
      </a>
      <a className="quiet centred" href={`${path}/screen`}>
        {t("screen.here")}
      </a>
    </Sheet>
  );
}
