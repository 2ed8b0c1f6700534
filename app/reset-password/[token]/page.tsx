import type { ReactNode } from "react";
import { resetPasswordAction } from "@/app/_account/link-actions";
import { NewPassword } from "@/app/_entrance/fields";
import { Message, Sheet } from "@/app/_frame/sheet";
import { Field, Form } from "@/app/_ui/form";
import { onwardPath, type PageProps, withQuery } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { linkOwner } from "@/lib/accounts/links";

export default async function ResetPasswordPage({
  params,
  searchParams,
}: PageProps<"token">): Promise<ReactNode> {
  const { t } = words();
  const { token } = await params;
  const next = onwardPath((await searchParams).next);
  const name = await linkOwner(publicContext(), token, "reset");
  if (!name)
    return (
      <Message
        title={t("account.deadLink")}
        text={t("refusal.bad-link")}
        href={withQuery("/forgot-password", { next })}
        link={t("reset.again")}
      />
    );
  return (
    <Sheet title={t("reset.title")}>
      <Form action={resetPasswordAction}>
        <input type="hidden" name="token" value={token} />
        <input type="hidden" name="next" value={next} />
        <Field
          name="username"
          label={t("account.username")}
          defaultValue={name}
          autoComplete="username"
          readOnly
        />
        <NewPassword label={t("account.newPassword")} />
        <button className="primary">{t("reset.submit")}</button>
      </Form>
    </Sheet>
  );
}
