import type { ReactNode } from "react";
import styles from "./link-list.module.css";

export interface LinkLine {
  readonly href: string;
  readonly title: ReactNode;
  readonly detail: string;
  readonly aside?: string;
}

export function LinkList({ lines }: { lines: readonly LinkLine[] }): ReactNode {
  return (
    <ul className={styles.list}>
      {lines.map(({ href, title, detail, aside }) => (
        <li key={href}>
          <a href={href}>
            <strong>{title}</strong> <small>{detail}</small> {aside && <b>{aside}</b>}
          </a>
        </li>
      ))}
    </ul>
  );
}
