import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import { TableHead } from "@/app/_ui/table-head";
import { clubPath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { dayInClubs, type Score } from "@/lib/clubs/daily-scores";
import type { Excerpt } from "@/lib/clubs/excerpt";
import { Who } from "./who";

export function Scores({ scores, withDays }: { scores: Excerpt<Score>; withDays?: boolean }): ReactNode {
  const { t } = words();
  const columns = withDays ? [t("club.days"), t("club.total")] : [t("common.score")];
  return (
    <table className="linked">
      <TableHead columns={[t("leaderboard.player"), ...columns]} />
      <tbody>
        {scores.rows.map(({ player, place, isMe, days, total }, index) => (
          <tr key={index} className={isMe ? "mine" : undefined}>
            <Who player={player} place={place} />
            {withDays && <td>{days}</td>}
            <td>
              <b>{total}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The visitor's clubs, for the page of a day. */
export async function DayInClubs({ day }: { day: number }): Promise<ReactNode> {
  const { context, viewer } = await visit();
  return (viewer ? await dayInClubs(context, viewer, day) : []).map(({ id, name, scores }) => (
    <section key={id} className="paper stack tally">
      <header>
        <h2>{words().t("tab.clubs")}</h2>
        <a href={`${clubPath(id)}#today`}>
          <Name>{name}</Name>
        </a>
      </header>
      <Scores scores={scores} />
    </section>
  ));
}
