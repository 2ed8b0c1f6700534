import type { ReactNode } from "react";
import { following } from "@/app/_live/follow";
import { Folded } from "@/app/_ui/form";
import { DayInClubs } from "@/app/clubs/scores";
import { closingOf, GRACE } from "@/lib/core/game/daily";
import { startOfDay } from "@/lib/core/game/day";
import { type DayView, viewDay } from "@/lib/daily/view";
import { NotFound } from "../_frame/not-found";
import { Shell } from "../_frame/shell";
import { PreviewTags } from "../_preview/tags";
import { LinkList } from "../_ui/link-list";
import { code } from "../_ui/tags";
import { dayPath, gamePath } from "../_web/paths";
import { visit, words } from "../_web/visit";
import { dayPreview } from "./day-preview";
import { AgainstTheCoach, OwnDay } from "./own-day";
import { Spread, Standings } from "./standings";
import { Start } from "./start";

/** The page of one day: today, unless it is given a number. As the end of the visitor's own game, it holds their card too. */
export async function Day({ number, card }: { number?: number; card?: ReactNode }): Promise<ReactNode> {
  const { t, inTimeZone, duration } = words();
  const { context, viewer, origin } = await visit();
  const view = await viewDay(context, viewer, number);
  if (!view) return <NotFound what="day" />;
  const { day, today, now, afterwards, own, streak } = view;
  const result = afterwards?.result;
  const title = t("daily.numbered", { day });
  const path = number ? dayPath(number) : "/daily";
  return (
    <Shell
      title={title}
      aside={
        day === today &&
        streak > 0 && (
          <b
            role="img"
            aria-label={t("daily.streak", { days: streak })}
            title={t("daily.streak", { days: streak })}
          >{`🔥 ${streak}`}</b>
        )
      }
      tab="daily"
      width="wide"
      path={path}
      follows={following(view, "/poll/daily", { day: number })}
      announcement={result && `${t("daily.yourScore")} ${result.total}`}
    >
      {!viewer && <PreviewTags preview={dayPreview(words(), day)} path={dayPath(day)} />}
      <div className="columns">
        <div className="stack">
          {result ? (
            <OwnDay view={view} result={result} link={origin + dayPath(day)} />
          ) : (
            <section className="paper stack">
              <h2>{inTimeZone(startOfDay(day), "date", "UTC")}</h2>
              {own?.isOver && <p>{t("daily.stopped")}</p>}
              {afterwards && <p>{t("daily.coachScored", { total: afterwards.coachTotal })}</p>}
              {!afterwards && !view.isClosed && <p>{t("daily.lead")}</p>}
              {day === today && !own?.isOver && streak > 0 && (
                <p>{t("daily.keepStreak", { days: streak + 1 })}</p>
              )}
              <Start view={view} path={path} hasCard={card !== undefined} />
            </section>
          )}
          {day === today && (
            <small className="centred">
              {result && `${t("daily.streak", { days: streak })} · `}
              {t("daily.next", { time: duration(startOfDay(day + 1) - now) })}
            </small>
          )}
          {result && viewer?.name === "" && (
            <a className="notice" href="/settings#name">
              {t("daily.addName")}
            </a>
          )}
          <DayInClubs day={day} />
          <Standings view={view} />
          {result && own && (
            <AgainstTheCoach total={afterwards.coachTotal} result={result} gameId={own.gameId} />
          )}
          {result && <Start view={view} path={path} hasCard={card !== undefined} />}
        </div>
        <div className="stack">
          {card}
          {afterwards && afterwards.spread.length > 1 && <Spread bands={afterwards.spread} />}
          <EarlierDays view={view} />
          <SmallPrint view={view} timeZone={viewer?.timeZone} />
        </div>
      </div>
    </Shell>
  );
}

function EarlierDays({ view: { earlier } }: { view: DayView }): ReactNode {
  const { t, inTimeZone } = words();
  return (
    earlier.length > 0 && (
      <section className="paper stack">
        <h2>{t("daily.earlier")}</h2>
        <LinkList
          lines={earlier.map(({ day, total }) => ({
            href: dayPath(day),
            title: t("daily.numbered", { day }),
            detail: inTimeZone(startOfDay(day), "date", "UTC"),
            aside: total !== null && <b>{total}</b>,
          }))}
        />
      </section>
    )
  );
}

function SmallPrint({ view, timeZone }: { view: DayView; timeZone?: string }): ReactNode {
  const { t, inTimeZone, duration } = words();
  const { day, today, own } = view;
  const moment = (time: number): string => inTimeZone(time, "moment", timeZone);
  return (
    <Folded summary={t("board.rulesAndDice")} fields={[]} isSheet>
      {day === today && (
        <p>{t("daily.grace", { moment: moment(startOfDay(day + 1)), time: duration(GRACE) })}</p>
      )}
      <p>{t("daily.honour")}</p>
      {view.commitment && (
        <p className="small-print">
          {t.rich("terms.sealed", { commitment: view.commitment, code })}{" "}
          {view.secret
            ? t.rich("daily.secret", { secret: view.secret, code })
            : t("daily.secretAt", { moment: moment(closingOf(day)) })}
        </p>
      )}
      {own?.isOver && (
        <a className="button" href={`${gamePath(own.gameId)}/verify`}>
          {t("standings.verify")}
        </a>
      )}
    </Folded>
  );
}
