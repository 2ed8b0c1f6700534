import type { ReactNode } from "react";
import { CopyButton } from "@/app/_ui/copy-button";
import { shareWords } from "@/app/_ui/share-link";
import { words } from "@/app/_web/visit";
import { Scores } from "@/app/clubs/scores";
import type { ClubView } from "@/lib/clubs/view";
import { BEST_DAYS } from "@/lib/core/club/month";
import { wordPlace } from "@/lib/words/club";
import { ShowAll } from "./show-all";

export function Daily({ club, origin }: { club: ClubView; origin: string }): ReactNode {
  const { t } = words();
  const { today, todayForAll, month, hasPlayedToday, name, day } = club;
  const table = [
    t("chat.daily", { club: name, day }),
    ...todayForAll.map((row) => wordPlace(words(), row)),
    `${origin}/daily`,
  ];
  return (
    <>
      <section id="today" className="paper stack">
        <h2>{t("club.today")}</h2>
        {today.rows.length > 0 ? <Scores scores={today} /> : <p>{t("club.noToday")}</p>}
        {today.hasMore && <ShowAll club={club} anchor="today" />}
        {todayForAll.length > 0 && (
          <CopyButton text={table.join("\n")} label={t("club.copyToday")} said={shareWords("text")} />
        )}
        {!hasPlayedToday && (
          <a className="button" href="/daily">
            {t("club.playToday")}
          </a>
        )}
      </section>
      <section id="month" className="paper stack">
        <h2>{t("club.monthDaily")}</h2>
        <small>{t("club.monthNote", { days: BEST_DAYS })}</small>
        {month.rows.length > 0 ? <Scores scores={month} withDays /> : <p>{t("club.noMonth")}</p>}
        {month.hasMore && <ShowAll club={club} anchor="month" />}
      </section>
    </>
  );
}
