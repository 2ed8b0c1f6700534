import type { ReactNode } from "react";
import { pollAttributes } from "../_live/fragment";
import { words } from "../_web/visit";

export function TurnsBadge({ turns }: { turns: number }): ReactNode {
  const { t } = words();
  return (
    <span className="shell-turns" data-turns={turns} {...pollAttributes(`/poll/turns/badge?seen=${turns}`)}>
      {turns > 0 && (
        <a href="/" aria-label={t("shell.turns", { turns })} title={t("shell.turns", { turns })}>
          <b>{turns}</b>
        </a>
      )}
    </span>
  );
}
