import type { ReactNode } from "react";
import { signInAction } from "../_account/actions";
import { Entrance } from "../_entrance/entrance";
import { Field } from "../_ui/form";
import { onwardPath, type PageProps, withQuery } from "../_web/paths";
import { words } from "../_web/visit";

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  return (
    <Entrance
      title={t("signIn.title")}
      query={await searchParams}
      action={signInAction}
      takesAddress
      other={{ question: t("signIn.newHere"), link: t("signUp.link"), path: "/sign-up" }}
    >
      <Field
        name="password"
        label={t("account.password")}
        type="password"
        autoComplete="current-password"
        required
      />
      <button className="primary">{t("signIn.title")}</button>
      <a
        className="quiet"
        href={withQuery("/forgot-password", { next: onwardPath((await searchParams).next) })}
      >
        {t("signIn.forgot")}
      </a>
    </Entrance>
  );
}
