import type { ReactNode } from "react";
import { following } from "@/app/_live/follow";
import { ButtonForm } from "@/app/_ui/button-form";
import { takesGuests } from "@/lib/accounts/admission";
import { closingOf, GRACE } from "@/lib/core/game/daily";
import { startOfDay } from "@/lib/core/game/day";
import { type DayView, viewDay } from "@/lib/daily/view";
import { TimeZoneGuess } from "../_entrance/time-zone-guess";
import { NotFound } from "../_frame/not-found";
import { Shell } from "../_frame/shell";
import { PreviewTags } from "../_preview/tags";
import { LinkList } from "../_ui/link-list";
import { Once } from "../_ui/once";
import { code } from "../_ui/tags";
import { dayPath, gamePath, withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";
import { playDailyAction } from "./actions";
import { dayPreview } from "./day-preview";
import { OwnDay } from "./own-day";
import { Spread, Standings } from "./standings";

/** The page of one day: today, unless it is given a number. */
export async function Day({ number }: { number?: number }): Promise<ReactNode> {
  const { t, inTimeZone, duration } = words();
  const { context, viewer, origin } = await visit();
  const view = await viewDay(context, viewer, number);
  if (!view) return <NotFound what="day" />;
  const { day, today, now, afterwards, earlier } = view;
  const title = t("daily.numbered", { day });
  const moment = (time: number): string => inTimeZone(time, "moment", viewer?.timeZone);
  const path = number ? dayPath(number) : "/daily";
  return (
    <Shell title={title} path={path} follows={following(view, "/poll/daily", { day: number })}>
      {!viewer && <PreviewTags preview={dayPreview(words(), day)} path={dayPath(day)} />}
      <div>
        <h1>{title}</h1>
        <p className="muted">{inTimeZone(startOfDay(day), "date", "UTC")}</p>
      </div>
      <section className="paper stack">
        {afterwards?.result ? (
          <OwnDay
            view={view}
            result={afterwards.result}
            coachTotal={afterwards.coachTotal}
            link={origin + dayPath(day)}
          />
        ) : (
          <>
            {view.own?.isOver && <p>{t("daily.stopped")}</p>}
            {afterwards && <p>{t("daily.coachScored", { total: afterwards.coachTotal })}</p>}
            {!afterwards && !view.isClosed && <p>{t("daily.lead")}</p>}
            {day === today && view.streak > 0 && <p>{t("daily.streak", { days: view.streak })}</p>}
          </>
        )}
        <Start view={view} path={path} />
        {day === today && (
          <small>
            {t("daily.next", {
              time: duration(startOfDay(day + 1) - now),
              moment: moment(startOfDay(day + 1)),
            })}{" "}
            {!view.own?.isOver && t("daily.grace", { time: duration(GRACE) })}
          </small>
        )}
      </section>
      <Standings view={view} />
      {afterwards && afterwards.spread.length > 0 && <Spread bands={afterwards.spread} />}
      {earlier.length > 0 && (
        <section className="paper stack">
          <h2>{t("daily.earlier")}</h2>
          <LinkList
            lines={earlier.map(({ day, total }) => ({
              href: dayPath(day),
              title: t("daily.numbered", { day }),
              detail: inTimeZone(startOfDay(day), "date", "UTC"),
              aside: total?.toString(),
            }))}
          />
        </section>
      )}
      <small>{t("daily.honour")}</small>
      {view.commitment && (
        <details className="small-print">
          <summary>{t("terms.sealedTitle")}</summary>
          <p>{t.rich("terms.sealed", { commitment: view.commitment, code })}</p>
          <p>
            {view.secret
              ? t.rich("daily.secret", { secret: view.secret, code })
              : t("daily.secretAt", { moment: moment(closingOf(day)) })}
          </p>
        </details>
      )}
    </Shell>
  );
}

/** The ways into a game from this page. */
async function Start({ view, path }: { view: DayView; path: string }): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const mayPlay = viewer !== undefined || (await takesGuests(context));
  const { day, today, own, isClosed, unfinishedId } = view;
  const canStart = isClosed || (day === today && !own);
  return (
    <div className="row">
      {unfinishedId && (
        <a className="button" href={gamePath(unfinishedId)}>
          {t("daily.finishEve")}
        </a>
      )}
      {own && (
        <a className={own.isOver ? "button" : "primary"} href={gamePath(own.gameId)}>
          {own.isOver ? t("daily.myCard") : t("daily.goOn")}
        </a>
      )}
      {canStart && !mayPlay && (
        <a className="primary" href={withQuery("/sign-in", { next: path })}>
          {t("signIn.title")}
        </a>
      )}
      {canStart && mayPlay && (
        <ButtonForm action={playDailyAction}>
          <Once opensSession={!viewer} />
          <TimeZoneGuess />
          {isClosed && <input type="hidden" name="day" value={day} />}
          <button className="primary">{isClosed ? t("daily.practise") : t("daily.play")}</button>
        </ButtonForm>
      )}
      {day !== today && (
        <a className="button" href="/daily">
          {t("daily.today")}
        </a>
      )}
    </div>
  );
}
