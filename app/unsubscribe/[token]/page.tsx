import type { ReactNode } from "react";
import { unsubscribeAction } from "@/app/_account/link-actions";
import { Sheet } from "@/app/_frame/sheet";
import { ButtonForm } from "@/app/_ui/button-form";
import type { PageProps } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";

export default async function UnsubscribePage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { t } = words();
  return (
    <Sheet title={t("unsubscribe.title")}>
      <ButtonForm action={unsubscribeAction} className="stack">
        <input type="hidden" name="token" value={(await params).token} />
        <p>{t("unsubscribe.text")}</p>
        <button className="primary">{t("unsubscribe.submit")}</button>
      </ButtonForm>
    </Sheet>
  );
}
