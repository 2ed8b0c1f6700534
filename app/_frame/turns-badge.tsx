import type { ReactNode } from "react";
import { polling } from "../_live/fragment";
import { words } from "../_web/visit";
import styles from "./shell.module.css";

export function TurnsBadge({ turns }: { turns: number }): ReactNode {
  const { t } = words();
  return (
    <span data-turns={turns} {...polling(`/poll/turns/badge?seen=${turns}`)}>
      {turns > 0 && (
        <a href="/" className={styles.turns}>
          {t("shell.turns", { turns })}
        </a>
      )}
    </span>
  );
}
