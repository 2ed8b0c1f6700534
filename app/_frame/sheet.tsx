import type { ReactNode } from "react";
import { Die } from "@/app/_ui/die";
import { Hero } from "@/app/_ui/hero";
import { words } from "@/app/_web/visit";
import { type Place, Shell } from "./shell";

/** A page that is one small sheet of paper. */
export function Sheet({
  children,
  ...shell
}: Place & { title: string; path?: string; children: ReactNode }): ReactNode {
  return (
    <Shell {...shell} width="narrow">
      <div className="paper stack">{children}</div>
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
    <Shell title={title} heading={null} width="narrow">
      <Hero picture={<Die face={1} />} heading={title} text={text} />
      <div className="stack">
        <a className="primary" href={href}>
          {link ?? t("common.goHome")}
        </a>
      </div>
    </Shell>
  );
}
