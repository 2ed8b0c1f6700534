import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { Field, Form } from "@/app/_ui/form";
import { words } from "@/app/_web/visit";
import { openScreenAction } from "./actions";

/** Where a television is told which game to show. */
export default function ScreenCodePage(): ReactNode {
  const { t } = words();
  return (
    <Sheet title={t("screen.title")} tab="none" back="/">
      <Form action={openScreenAction}>
        <Field
          name="code"
          label={t("screen.code")}
          hint={t("screen.codeHint", { item: t("screen.show") })}
          inputMode="numeric"
          autoComplete="off"
          dir="ltr"
          autoFocus
          required
        />
        <button className="primary">{t("screen.open")}</button>
      </Form>
    </Sheet>
  );
}
