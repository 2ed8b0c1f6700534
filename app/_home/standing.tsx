import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { AwayNote } from "@/app/holiday/away-note";
import type { Viewer } from "@/lib/accounts/sessions";
import { holidayAt } from "@/lib/core/game/holiday";
import { Named } from "../_ui/named";
import { words } from "../_web/visit";
import { comeBackAction } from "../holiday/actions";
import { acknowledgeNameAction } from "../report/actions";

/** What holds for the player across all games: a holiday, or a name that the operator has changed. */
export function Standing({ viewer, now }: { viewer: Viewer; now: number }): ReactNode {
  const { t } = words();
  const holiday = holidayAt(viewer.holidays, now);
  return (
    <>
      {viewer.hasNewName && (
        <ButtonForm action={acknowledgeNameAction} className="notice told">
          <Named
            text={t("report.renamed", { name: viewer.name, role: viewer.isGuest ? "guest" : "account" })}
            players={[viewer]}
          />
          <button className="button">{t("home.dismiss")}</button>
        </ButtonForm>
      )}
      {holiday && (
        <ButtonForm action={comeBackAction} className="notice told">
          <AwayNote viewer={viewer} until={holiday.until} href="/holiday" />
          <button className="button">{t("holiday.comeBack")}</button>
        </ButtonForm>
      )}
    </>
  );
}
