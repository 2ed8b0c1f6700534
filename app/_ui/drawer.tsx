import type { ReactNode } from "react";
import styles from "./drawer.module.css";
import { Icon } from "./icon";

interface Props {
  readonly id: string;
  readonly label: string;
  /** In place of the label, as the heading that is seen. */
  readonly heading?: ReactNode;
  readonly close: string;
  readonly children: ReactNode;
}

/** A sheet over the page, opened by any link to its id. Without JavaScript, CSS shows it while the address names it. */
export function Drawer({ id, label, heading = label, close, children }: Props): ReactNode {
  return (
    <dialog id={id} className={styles.drawer} aria-label={label}>
      <div className="paper">
        <h2>{heading}</h2>
        <a className={styles.close} href="#main" aria-label={close}>
          <Icon name="close" />
        </a>
        {children}
      </div>
    </dialog>
  );
}
