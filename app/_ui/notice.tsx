import type { ReactNode } from "react";
import { isRefusalCode, wordRefusal } from "@/lib/refusals";
import { scope } from "@/server/scope";
import styles from "./notice.module.css";

const CONFIRMATIONS: Readonly<Record<string, string>> = {
  "left-game": "You have left the game.",
  "starter-picked": "Saved who starts.",
};

/** What the last action has to say. Only codes travel in the address, so nobody can put words on our pages. */
export function Notice(): ReactNode {
  const code = scope().flash.get("notice") ?? "";
  if (isRefusalCode(code)) return code !== "not-saved" && <Problem>{wordRefusal(code)}</Problem>;
  return (
    Object.hasOwn(CONFIRMATIONS, code) && (
      <p className={styles.notice} role="status">
        {CONFIRMATIONS[code]}
      </p>
    )
  );
}

/** Lives in the layout, because the fault that lost a move is likely to take the page down as well. */
export function Unsaved(): ReactNode {
  return (
    scope().flash.get("notice") === "not-saved" && (
      <div className={styles.banner}>
        <Problem>{wordRefusal("not-saved")}</Problem>
      </div>
    )
  );
}

export function Problem({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.notice} role="alert">
      {children}
    </p>
  );
}
