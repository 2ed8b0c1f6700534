import type { ReactNode } from "react";
import { publicContext, queryInLanguage, words } from "../_web/visit";

/** Each language under its own name. The globe is for those who cannot read the page that they are on. */
export function LanguageMenu(): ReactNode {
  const { t, language } = words();
  return (
    <details>
      <summary>{t("shell.language", { current: t("language.name") })}</summary>
      {Array.from(publicContext().languages.catalogues, ([tag, catalogue]) => (
        <a
          key={tag}
          href={queryInLanguage(tag)}
          lang={tag}
          rel="nofollow"
          {...(tag === language && { "aria-current": true })}
        >
          {catalogue.language.name}
        </a>
      ))}
    </details>
  );
}
