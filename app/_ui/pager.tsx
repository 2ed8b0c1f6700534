import type { ReactNode } from "react";

export function Pager({
  page,
  hasMore,
  hrefOf,
}: {
  page: number;
  hasMore: boolean;
  hrefOf: (page: number) => string;
}): ReactNode {
  return (
    (page > 1 || hasMore) && (
      <nav className="row" aria-label="Pages">
        {page > 1 && (
          <a className="button" rel="prev" href={hrefOf(page - 1)}>
            Newer
          </a>
        )}
        {hasMore && (
          <a className="button" rel="next" href={hrefOf(page + 1)}>
            Older
          </a>
        )}
      </nav>
    )
  );
}
