import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Name } from "@/app/_ui/name";
import type { Player } from "@/lib/core/game/players";
import { DEFAULT_RULES, NAMED_RULES } from "@/lib/core/rules/rule-sets";
import { type BestScore, viewLeaderboard } from "@/lib/stats/leaderboard";
import { ESTABLISHED_AFTER } from "@/lib/stats/scale";
import { Shell } from "../_frame/shell";
import { RuleSetTabs } from "../_ui/rule-set-tabs";
import { TableHead } from "../_ui/table-head";
import { linkTo } from "../_ui/tags";
import { gamePath, type PageProps, playerPath, withQuery } from "../_web/paths";
import { publicContext, words } from "../_web/visit";

export default async function LeaderboardPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const asked = (await searchParams).rules;
  const rules = NAMED_RULES.find((id) => id === asked) ?? DEFAULT_RULES;
  const { ratings, thisWeek, allTime } = await viewLeaderboard(publicContext(), rules);
  const entry = (player: Player, place: number): ReactNode => (
    <td>
      <div className="entry">
        <span className="place">{place}</span>
        <Avatar player={player} />
        <a href={withQuery(playerPath(player.name ?? ""), { rules })}>
          <Name>{player.name}</Name>
        </a>
      </div>
    </td>
  );

  const scores = (title: string, note: string, best: readonly BestScore[]): ReactNode => (
    <section className="paper stack">
      <h2>{title}</h2>
      <small>{note}</small>
      {best.length === 0 ? (
        <p>{t.rich("leaderboard.noScore", { link: linkTo("/games/new") })}</p>
      ) : (
        <table className="linked">
          <TableHead columns={[t("leaderboard.player"), t("common.score")]} />
          <tbody>
            {best.map(({ player, total, gameId }) => (
              <tr key={player.name}>
                {entry(player, 1 + best.findIndex((other) => other.total === total))}
                <td>
                  <a href={`${gamePath(gameId)}/review`}>{total}</a>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );

  return (
    <Shell title={t("leaderboard.title")} tab="me" back="/me">
      <RuleSetTabs current={rules} hrefOf={(id) => withQuery("/leaderboard", { rules: id })} />
      <section className="paper stack">
        <h2>{t("leaderboard.byRating")}</h2>
        <small>{t("leaderboard.rated", { games: ESTABLISHED_AFTER })}</small>
        {ratings.length === 0 ? (
          <p>{t.rich("leaderboard.noRating", { link: linkTo("/games/new") })}</p>
        ) : (
          <table className="linked">
            <TableHead columns={[t("leaderboard.player"), t("common.games"), t("common.rating")]} />
            <tbody>
              {ratings.map(({ player, rating, games, isEstablished }) => (
                <tr key={player.name}>
                  {entry(
                    player,
                    1 +
                      ratings.findIndex(
                        (other) => other.rating === rating && other.isEstablished === isEstablished,
                      ),
                  )}
                  <td>{games}</td>
                  <td>
                    <b>{rating}</b>
                    {!isEstablished && (
                      <small>
                        <br />
                        {t("leaderboard.provisional")}
                      </small>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
      {scores(t("leaderboard.week"), t("leaderboard.weekNote"), thisWeek)}
      {scores(t("leaderboard.ever"), t("leaderboard.everNote"), allTime)}
    </Shell>
  );
}
