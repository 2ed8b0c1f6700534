import type { ReactNode } from "react";
import { words } from "../_web/visit";

export function Pager({
  page,
  hasMore,
  hrefOf,
}: {
  page: number;
  hasMore: boolean;
  hrefOf: (page: number) => string;
}): ReactNode {
  const { t } = words();
  return (
    (page > 1 || hasMore) && (
      <nav className="row" aria-label={t("pager.label")}>
        {page > 1 && (
          <a className="button" rel="prev" href={hrefOf(page - 1)}>
            {t("pager.newer")}
          </a>
        )}
        {hasMore && (
          <a className="button" rel="next" href={hrefOf(page + 1)}>
            {t("pager.older")}
          </a>
        )}
      </nav>
    )
  );
}
