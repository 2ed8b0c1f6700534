import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { todaysName } from "@/lib/base/time-zones";
import { HOLIDAY_DAYS } from "@/lib/core/game/holiday";
import { viewHoliday } from "@/lib/play/holidays";
import { Sheet } from "../_frame/sheet";
import { Field, Form } from "../_ui/form";
import { linkTo } from "../_ui/tags";
import { signedInVisit, words } from "../_web/visit";
import { comeBackAction, goAwayAction } from "./actions";
import { AwayNote } from "./away-note";

export default async function HolidayPage(): Promise<ReactNode> {
  const { t, inTimeZone } = words();
  const { context, viewer } = await signedInVisit("/holiday");
  const { away, dates, daysLeft, year } = viewHoliday(context, viewer);
  return (
    <Sheet title={t("holiday.title")} tab="me" back="/me">
      {away ? <AwayNote viewer={viewer} until={away.until} /> : <p>{t("holiday.lead")}</p>}
      {away && (
        <ButtonForm action={comeBackAction} className="stack">
          <button className="primary">{t("holiday.comeBack")}</button>
        </ButtonForm>
      )}
      {dates ? (
        <Form action={goAwayAction}>
          <Field
            name="until"
            type="date"
            label={t("holiday.until")}
            hint={t("holiday.untilHint", { last: inTimeZone(Date.parse(dates.last), "date", "UTC") })}
            min={dates.first}
            max={dates.last}
            defaultValue={away?.date}
            required
          />
          <button className={away ? "button" : "primary"}>
            {away ? t("holiday.change") : t("holiday.start")}
          </button>
        </Form>
      ) : (
        !away && <p className="notice">{t("refusal.holiday-used-up")}</p>
      )}
      <p>
        {t("holiday.left", {
          state: away ? "away" : "home",
          left: daysLeft,
          days: HOLIDAY_DAYS,
          year: String(year),
        })}{" "}
        {t("holiday.moving")}
      </p>
      <details className="folded">
        <summary>{t("holiday.counting")}</summary>
        <div className="stack">
          <p>
            {t.rich("holiday.zone", {
              link: linkTo("/settings#preferences"),
              zone: todaysName(viewer.timeZone).replaceAll("_", " "),
            })}
          </p>
          <p>{t("holiday.days")}</p>
          <p>{t("holiday.clocks")}</p>
        </div>
      </details>
    </Sheet>
  );
}
