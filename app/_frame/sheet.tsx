import type { ReactNode } from "react";
import { words } from "../_web/visit";
import { Shell } from "./shell";

/** A page that is one small sheet of paper. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Shell title={title} width="narrow">
      <div className="paper stack">
        <h1>{title}</h1>
        {children}
      </div>
    </Shell>
  );
}

/** A page with one thing to say and one way on. */
export function Message({
  title,
  text,
  href = "/",
  link,
}: {
  title: string;
  text: string;
  href?: string;
  link?: string;
}): ReactNode {
  const { t } = words();
  return (
    <Sheet title={title}>
      <p>{text}</p>
      <a className="primary" href={href}>
        {link ?? t("common.goHome")}
      </a>
    </Sheet>
  );
}
