import type { ReactNode } from "react";
import type { Band, DayView } from "@/lib/daily/view";
import { Avatar } from "../_ui/avatar";
import { BarChart } from "../_ui/charts/bar-chart";
import { PlayerName } from "../_ui/player-name";
import { TableHead } from "../_ui/table-head";
import { gamePath } from "../_web/paths";
import { words } from "../_web/visit";

export function Standings({ view: { leaders, players, isClosed } }: { view: DayView }): ReactNode {
  const { t } = words();
  return (
    <section className="paper stack">
      <h2>{t("daily.standings")}</h2>
      <p className="muted">
        {isClosed ? t("daily.finishedThen", { players }) : t("daily.finishedSoFar", { players })}
      </p>
      {leaders.length > 0 && (
        <table className="linked">
          <TableHead columns={[t("leaderboard.player"), t("common.score")]} />
          <tbody>
            {leaders.map(({ player, place, total, gameId, isMe }, index) => (
              <tr key={index}>
                <td>
                  <div className="entry">
                    <span className="place">{place}</span>
                    <Avatar player={player} />{" "}
                    {isMe ? (
                      <b>
                        <PlayerName seat={player} />
                      </b>
                    ) : (
                      <PlayerName seat={player} />
                    )}
                  </div>
                </td>
                <td>{gameId ? <a href={gamePath(gameId)}>{total}</a> : total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function Spread({ bands }: { bands: readonly Band[] }): ReactNode {
  const { t } = words();
  return (
    <section className="paper stack">
      <h2>{t("daily.spread")}</h2>
      <BarChart
        title={t("daily.spreadChart")}
        bars={bands.map(({ least, players }) => ({ label: String(least), count: players }))}
        table={{
          head: [t("common.score"), t("daily.players")],
          rows: bands.map(({ least, most, players }) => [t("common.range", { least, most }), players]),
        }}
      />
    </section>
  );
}
