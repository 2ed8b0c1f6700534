import type { ReactNode } from "react";
import { DownloadLink } from "@/app/_ui/download-link";
import { dayPath, playerPath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { Profile } from "@/lib/stats/profile";

/** Says where the games are that a profile and its CSV file leave out. */
export function DailyGames({ profile: { name, canDownload, statistics } }: { profile: Profile }): ReactNode {
  const { t } = words();
  const daily = statistics?.daily;
  return (
    daily && (
      <section className="paper stack">
        <h2>{t("profile.dailyGames", { count: daily.count })}</h2>
        <p>{t("profile.dailyApart")}</p>
        <div>
          <a className="quiet" href={dayPath(daily.last)}>
            {t("daily.numbered", { day: daily.last })}
          </a>
          {canDownload && (
            <DownloadLink href={`${playerPath(name)}/history.csv?games=daily`}>
              {t("profile.dailyCsv")}
            </DownloadLink>
          )}
        </div>
      </section>
    )
  );
}
