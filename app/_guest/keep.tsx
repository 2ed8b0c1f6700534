import type { ReactNode } from "react";
import { Form } from "../_ui/form";
import { Icon } from "../_ui/icon";
import { RevealedLink } from "../_ui/revealed-link";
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

export function PrivateLink({ className = "button" }: { className?: string }): ReactNode {
  const { t } = words();
  return (
    <Form action={privateLinkAction}>
      <button className={className}>
        <Icon name="phone" />
        {t("guest.getLink")}
      </button>
      <RevealedLink label={t("guest.link")} said={shareWords("link")} />
    </Form>
  );
}
