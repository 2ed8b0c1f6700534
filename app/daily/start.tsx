import type { ReactNode } from "react";
import { NameField } from "@/app/_entrance/name-field";
import { TimeZoneGuess } from "@/app/_entrance/time-zone-guess";
import { ButtonForm } from "@/app/_ui/button-form";
import { Form } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { gamePath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { takesGuests } from "@/lib/accounts/admission";
import type { DayView } from "@/lib/daily/view";
import { playDailyAction, playTodayAction } from "./actions";

/** The ways into a game from a day's page. */
export async function Start({
  view,
  path,
  hasCard,
}: {
  view: DayView;
  path: string;
  hasCard: boolean;
}): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const mayPlay = viewer !== undefined || (await takesGuests(context));
  const { day, today, own, isClosed, unfinishedId, afterwards } = view;
  const canPlay = day === today && !own;

  return (
    <>
      {(canPlay || isClosed) && !mayPlay && (
        <a className="primary" href={withQuery("/sign-in", { next: path })}>
          {t("signIn.title")}
        </a>
      )}
      {canPlay && mayPlay && (
        <Form action={playTodayAction}>
          <NameField viewer={viewer} hint={t("daily.nameHint")} isOptional />
          <button className="primary">{t("daily.play")}</button>
        </Form>
      )}
      {isClosed && mayPlay && (
        <ButtonForm action={playDailyAction} className="stack">
          <Once opensSession={!viewer} />
          <TimeZoneGuess />
          <input type="hidden" name="day" value={day} />
          <button className={afterwards?.result ? "button" : "primary"}>{t("daily.practise")}</button>
        </ButtonForm>
      )}
      {own && !hasCard && (
        <a className={own.isOver ? "button" : "primary"} href={gamePath(own.gameId)}>
          {own.isOver ? t("daily.myCard") : t("daily.goOn")}
        </a>
      )}
      {unfinishedId && (
        <a className="button" href={gamePath(unfinishedId)}>
          {t("daily.finishEve")}
        </a>
      )}
      {day !== today && (
        <a className="button" href="/daily">
          {t("daily.today")}
        </a>
      )}
    </>
  );
}
