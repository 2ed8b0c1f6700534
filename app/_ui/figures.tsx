import type { ReactNode } from "react";
import styles from "./figures.module.css";

export function Figures({ figures }: { figures: Readonly<Record<string, string | number>> }): ReactNode {
  return (
    <dl className={styles.figures}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
