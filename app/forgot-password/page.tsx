import type { ReactNode } from "react";
import { offersMail } from "@/lib/base/settings";
import { requestResetAction } from "../_account/link-actions";
import { Sheet } from "../_frame/sheet";
import { Field, Form } from "../_ui/form";
import { publicContext, words } from "../_web/visit";

export default function ForgotPasswordPage(): ReactNode {
  const { t } = words();
  return (
    <Sheet title={t("forgot.title")}>
      {offersMail(publicContext().settings) && (
        <Form action={requestResetAction}>
          <Field
            name="account"
            label={t("forgot.account")}
            hint={t("forgot.hint")}
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <button className="primary">{t("forgot.submit")}</button>
        </Form>
      )}
      <p>{t("forgot.operator")}</p>
    </Sheet>
  );
}
