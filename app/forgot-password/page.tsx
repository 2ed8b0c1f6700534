import type { ReactNode } from "react";
import { localPath } from "@/lib/base/local-path";
import { offersMail } from "@/lib/base/settings";
import { requestResetAction } from "../_account/link-actions";
import { Sheet } from "../_frame/sheet";
import { Field, Form } from "../_ui/form";
import type { PageProps } from "../_web/paths";
import { publicContext, words } from "../_web/visit";

export default async function ForgotPasswordPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  return (
    <Sheet title={t("forgot.title")}>
      {offersMail(publicContext().settings) && (
        <Form action={requestResetAction}>
          <input type="hidden" name="next" value={localPath((await searchParams).next)} />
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
