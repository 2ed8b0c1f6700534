import escapeHtml from "escape-html";
import type { ReactNode } from "react";
import { publicContext, queryInLanguage, words } from "../_web/visit";

/** Each language under its own name. The globe is for those who cannot read the page that they are on. */
export function languageLinks(): { title: string; html: string } {
  const { t, language } = words();
  // As text, since it is on every page and elements cost several times as much.
  const links = Array.from(
    publicContext().languages.catalogues,
    ([
      tag,
      {
        language: { name },
      },
    ]) =>
      `<a href="${escapeHtml(queryInLanguage(tag))}" lang="${tag}"${tag === language ? " aria-current=true" : ""}>${escapeHtml(name)}</a>`,
  );
  return { title: t("shell.language", { current: t("language.name") }), html: links.join("") };
}

export function LanguageMenu(): ReactNode {
  const { title, html } = languageLinks();
  return (
    <details>
      <summary aria-label={title}>🌐 {words().t("language.name")}</summary>
      <p dangerouslySetInnerHTML={{ __html: html }} />
    </details>
  );
}
