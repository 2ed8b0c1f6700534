import type { ReactNode } from "react";
import type { Account } from "@/lib/accounts/account";
import { Form } from "../_ui/form";
import { linkTo } from "../_ui/tags";
import { withQuery } from "../_web/paths";
import { words } from "../_web/visit";
import { unlinkIdentityAction } from "./actions";

export function ProviderLink({
  provider,
  isLinked,
  account,
}: {
  provider: string;
  isLinked: boolean;
  account: Account;
}): ReactNode {
  const { t } = words();
  const href = withQuery("/sign-in/provider", { next: "/settings" });
  if (!isLinked)
    return (
      <a className="button" href={href}>
        {t("provider.link", { provider })}
      </a>
    );
  return (
    <>
      <p>{t("provider.linked", { provider })}</p>
      {!account.hasPassword && <p>{t.rich("provider.noPassword", { link: linkTo(href) })}</p>}
      <Form action={unlinkIdentityAction}>
        <button className="button">{t("provider.unlink", { provider })}</button>
      </Form>
    </>
  );
}
