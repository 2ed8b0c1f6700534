import type { ReactNode } from "react";
import { LinkForm, type LinkWords } from "../_ui/link-form";
import { shareWords } from "../_ui/share-link";
import { withQuery } from "../_web/paths";
import { words } from "../_web/visit";
import { privateLinkAction } from "./actions";

/** Offers a guest to keep their games, or to take them to another browser. */
export function KeepGames({ next }: { next?: string }): ReactNode {
  const { t } = words();
  return (
    <section className="paper stack">
      <h2>{t("guest.keep")}</h2>
      <p>{t("guest.keepText")}</p>
      <div className="row">
        <a className="button" href={withQuery("/sign-up", { next })}>
          {t("signUp.link")}
        </a>
        <a className="button" href={withQuery("/sign-in", { next })}>
          {t("lobby.signIn")}
        </a>
      </div>
      <PrivateLink />
    </section>
  );
}

export function privateLinkWords(): LinkWords {
  const { t } = words();
  return { button: t("guest.getLink"), label: t("guest.link"), share: shareWords("link") };
}

export function PrivateLink(): ReactNode {
  return <LinkForm action={privateLinkAction} className="button" said={privateLinkWords()} />;
}
