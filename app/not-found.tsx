import type { ReactNode } from "react";
import { words } from "./_web/visit";

/** Next renders this along with every page, in case it is needed, so it stays tiny and does nothing. */
export default function UnknownAddress(): ReactNode {
  const { t } = words();
  return (
    <main className="stack trouble">
      <title>{t("shell.title", { title: t("missing.page.title") })}</title>
      <h1>{t("missing.page.title")}</h1>
      <a className="primary" href="/">
        {t("common.goHome")}
      </a>
    </main>
  );
}
