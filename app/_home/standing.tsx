import type { ReactNode } from "react";
import type { Viewer } from "@/lib/accounts/sessions";
import { holidayAt } from "@/lib/core/game/holiday";
import { Named } from "../_ui/named";
import { words } from "../_web/visit";
import { comeBackAction } from "../holiday/actions";
import { lastDay } from "../holiday/last-day";
import { acknowledgeNameAction } from "../report/actions";
import styles from "./dashboard.module.css";

/** What holds for the player across all games: a holiday, or a name that the operator has changed. */
export function Standing({ viewer, now }: { viewer: Viewer; now: number }): ReactNode {
  const { t } = words();
  const holiday = holidayAt(viewer.holidays, now);
  return (
    <>
      {viewer.hasNewName && (
        <form action={acknowledgeNameAction} className={`notice ${styles.told}`}>
          <Named
            text={t("report.renamed", { name: viewer.name, role: viewer.isGuest ? "guest" : "account" })}
            players={[viewer]}
          />
          <button className="button">{t("home.dismiss")}</button>
        </form>
      )}
      {holiday && (
        <form action={comeBackAction} className={`notice ${styles.told}`}>
          <a href="/holiday">{t("holiday.away", { day: lastDay(holiday.until, viewer.timeZone) })}</a>
          <button className="button">{t("holiday.comeBack")}</button>
        </form>
      )}
    </>
  );
}
