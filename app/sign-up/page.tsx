import type { ReactNode } from "react";
import { signUpAction } from "../_account/actions";
import { Entrance } from "../_entrance/entrance";
import { OptionalEmail } from "../_entrance/fields";
import { TimeZoneGuess } from "../_entrance/time-zone-guess";
import { Field } from "../_ui/form";
import type { PageProps } from "../_web/paths";
import { publicContext, words } from "../_web/visit";

export default async function SignUpPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  return (
    <Entrance
      title={t("signUp.title")}
      query={await searchParams}
      action={signUpAction}
      nameHint={t("signUp.nameHint")}
      other={{ question: t("signUp.playedBefore"), link: t("signUp.signIn"), path: "/sign-in" }}
    >
      <Field
        name="password"
        label={t("account.password")}
        hint={t("account.passwordHint")}
        type="password"
        autoComplete="new-password"
        required
      />
      <OptionalEmail settings={publicContext().settings} />
      <TimeZoneGuess />
      <button className="primary">{t("signUp.submit")}</button>
    </Entrance>
  );
}
