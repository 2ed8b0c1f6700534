import type { ReactNode } from "react";
import { confirmMailAction } from "@/app/_account/link-actions";
import { Message, Sheet } from "@/app/_frame/sheet";
import { ButtonForm } from "@/app/_ui/button-form";
import { strong } from "@/app/_ui/tags";
import type { PageProps } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { linkOwner } from "@/lib/accounts/links";

export default async function ConfirmMailPage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { t } = words();
  const { token } = await params;
  const name = await linkOwner(publicContext(), token, "confirm");
  if (!name)
    return (
      <Message
        title={t("account.deadLink")}
        text={t("refusal.bad-link")}
        href="/settings#mail"
        link={t("confirmMail.settings")}
      />
    );
  return (
    <Sheet title={t("confirmMail.title")}>
      <ButtonForm action={confirmMailAction} className="stack">
        <input type="hidden" name="token" value={token} />
        <p>{t.rich("confirmMail.text", { name, strong })}</p>
        <button className="primary">{t("confirmMail.submit")}</button>
      </ButtonForm>
    </Sheet>
  );
}
