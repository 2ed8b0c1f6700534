import type { ReactNode } from "react";
import { Named } from "@/app/_ui/named";
import { TableHead } from "@/app/_ui/table-head";
import { words } from "@/app/_web/visit";
import type { LeagueRow, LeagueView } from "@/lib/clubs/league-view";
import styles from "../clubs.module.css";
import { Who } from "../who";

/** One line that says where a league stands. */
export function LeagueStatus({
  league: { status, round, rounds, champion },
}: {
  league: LeagueView;
}): ReactNode {
  const { t, nameOf } = words();
  if (champion)
    return (
      <p className="notice">
        <b>
          <Named text={t("league.champion", { name: nameOf(champion) })} players={[champion]} />
        </b>
      </p>
    );
  return <p>{t(`league.status.${status}`, { round, rounds })}</p>;
}

export function LeagueTable({ rows, isFull }: { rows: readonly LeagueRow[]; isFull?: boolean }): ReactNode {
  const { t, decimal } = words();
  return (
    <table className="linked">
      <TableHead columns={[t("leaderboard.player"), t("league.played"), t("league.points")]} />
      <tbody>
        {rows.map(({ player, place, isMe, hasLeft, played, average, points }) => (
          <tr key={place} className={isMe ? styles.me : undefined}>
            <Who
              player={player}
              place={place}
              note={
                hasLeft
                  ? t("league.left")
                  : isFull && average !== null
                    ? t("league.average", { average: decimal(average, 1) })
                    : undefined
              }
            />
            <td>{played}</td>

            <td>
              <b>{points}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What those who sign up agree to. */
export function LeagueTerms({ league: { rules, deadlineDays } }: { league: LeagueView }): ReactNode {
  const { t, rulesName } = words();
  return <p>{t("league.terms", { rules: rulesName(rules), days: deadlineDays })}</p>;
}

export function LeagueRules(): ReactNode {
  const { t } = words();
  return (
    <>
      <p>{t("league.scoring")}</p>
      <p>{t("league.pace")}</p>
      <p>{t("league.forfeits")}</p>
    </>
  );
}
