import type { ReactNode } from "react";
import { words } from "../_web/visit";

export function Pager({
  page,
  hasMore,
  order = "time",
  label,
  hrefOf,
}: {
  page: number;
  hasMore: boolean;
  order?: "time" | "urgency";
  /** Tells it from other pagers on the page. */
  label?: string;
  hrefOf: (page: number) => string;
}): ReactNode {
  const { t } = words();
  return (
    (page > 1 || hasMore) && (
      <nav className="row" aria-label={label ?? t("pager.label")}>
        {page > 1 && (
          <a className="button" rel="prev" href={hrefOf(page - 1)}>
            {order === "time" ? t("pager.newer") : t("pager.back")}
          </a>
        )}
        {hasMore && (
          <a className="button" rel="next" href={hrefOf(page + 1)}>
            {order === "time" ? t("pager.older") : t("pager.more")}
          </a>
        )}
      </nav>
    )
  );
}
