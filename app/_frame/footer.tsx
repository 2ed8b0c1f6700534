import type { ReactNode } from "react";
import { signOutAction } from "@/app/_account/actions";
import { ButtonForm } from "@/app/_ui/button-form";
import { words } from "@/app/_web/visit";
import type { ServerTexts } from "@/db/queries/server-texts";
import { LanguageMenu } from "./language-menu";

interface Props {
  readonly texts: ServerTexts;
  /** Not on the page that lists them itself. */
  readonly hasLinks: boolean;
  readonly hasSignOut: boolean;
}

export function Footer({ texts, hasLinks, hasSignOut }: Props): ReactNode {
  const { t } = words();
  return (
    <footer className="shell-footer">
      {hasLinks && <a href="/rules">{t("rules.title")}</a>}
      {hasLinks && <a href="/leaderboard">{t("leaderboard.title")}</a>}
      {texts.imprint && <a href="/imprint">{t("server.imprint")}</a>}
      {texts.privacy && <a href="/privacy">{t("server.privacy")}</a>}
      {hasSignOut && (
        <ButtonForm action={signOutAction}>
          <button>{t("shell.signOut")}</button>
        </ButtonForm>
      )}
      <LanguageMenu />
    </footer>
  );
}
