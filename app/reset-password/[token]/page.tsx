import type { ReactNode } from "react";
import { resetPasswordAction } from "@/app/_account/link-actions";
import { Message, Sheet } from "@/app/_frame/sheet";
import { Field, Form } from "@/app/_ui/form";
import type { PageProps } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { linkOwner } from "@/lib/accounts/links";

export default async function ResetPasswordPage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { t } = words();
  const { token } = await params;
  const name = await linkOwner(publicContext(), token, "reset");
  if (!name)
    return (
      <Message
        title={t("account.deadLink")}
        text={t("refusal.bad-link")}
        href="/forgot-password"
        link={t("reset.again")}
      />
    );
  return (
    <Sheet title={t("reset.title")}>
      <Form action={resetPasswordAction}>
        <input type="hidden" name="token" value={token} />
        <Field
          name="username"
          label={t("account.username")}
          defaultValue={name}
          autoComplete="username"
          readOnly
        />
        <Field
          name="password"
          label={t("account.newPassword")}
          hint={t("account.passwordHint")}
          type="password"
          autoComplete="new-password"
          required
        />
        <button className="primary">{t("reset.submit")}</button>
      </Form>
    </Sheet>
  );
}
