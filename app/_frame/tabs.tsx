import type { ReactNode } from "react";
import { renderHtml } from "@/app/_live/render-html";
import { PageIcon } from "@/app/_ui/page-icon";
import { words } from "@/app/_web/visit";

const TABS = [
  { id: "play", href: "/", icon: "die" },
  { id: "daily", href: "/daily", icon: "calendar" },
  { id: "clubs", href: "/clubs", icon: "people" },
  { id: "me", href: "/me", icon: "person" },
] as const;

export type Tab = (typeof TABS)[number]["id"];

/** They are on most pages and the same for everyone, so each variant is rendered once. */
const rendered = new Map<string, Promise<string>>();

export async function Tabs({
  current,
  product,
  badge,
}: {
  current?: Tab;
  product: string;
  badge: ReactNode;
}): Promise<ReactNode> {
  const { t, language } = words();
  const key = `${language} ${current ?? ""}`;
  const html =
    rendered.get(key) ??
    renderHtml(
      TABS.map(({ id, href, icon }) => (
        <a key={id} className="shell-tab" href={href} aria-current={id === current || undefined}>
          <PageIcon name={icon} />
          {t(`tab.${id}`)}
        </a>
      )),
    );
  rendered.set(key, html);
  return (
    <nav className="shell-tabs" aria-label={t("shell.main")} data-product={product}>
      <div>
        <div className="region" dangerouslySetInnerHTML={{ __html: await html }} />
        {badge}
      </div>
    </nav>
  );
}
