import type { ReactNode } from "react";
import { DEFAULT_RULES, RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { type BestScore, viewLeaderboard } from "@/lib/stats/leaderboard";
import { ESTABLISHED_AFTER } from "@/lib/stats/scale";
import { scope } from "@/server/scope";
import { RuleSetTabs } from "../_ui/rule-set-tabs";
import { Shell } from "../_frame/shell";
import { TableHead } from "../_ui/table-head";
import { gamePath, type PageProps, playerPath, withQuery } from "../_web/paths";

export default async function LeaderboardPage({ searchParams }: PageProps): Promise<ReactNode> {
  const asked = (await searchParams).rules;
  const rules = RULE_SET_IDS.find((id) => id === asked) ?? DEFAULT_RULES;
  const { ratings, thisWeek, allTime } = await viewLeaderboard(scope().context, rules);
  const player = (name: string, place: number): ReactNode => (
    <td>
      <span className="place">{place}</span>
      <a href={withQuery(playerPath(name), { rules })}>{name}</a>
    </td>
  );

  const scores = (title: string, note: string, best: readonly BestScore[]): ReactNode => (
    <section className="paper stack">
      <h2>{title}</h2>
      <small>{note}</small>
      {best.length === 0 ? (
        <p>
          No score yet. <a href="/games/new">Play a game</a> to set one.
        </p>
      ) : (
        <table className="linked">
          <TableHead columns={["Player", "Score"]} />
          <tbody>
            {best.map(({ name, total, gameId }) => (
              <tr key={name}>
                {player(name, 1 + best.findIndex((other) => other.total === total))}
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
    <Shell title="Leaderboard">
      <h1>Leaderboard</h1>
      <RuleSetTabs current={rules} hrefOf={(id) => withQuery("/leaderboard", { rules: id })} />
      <section className="paper stack">
        <h2>By rating</h2>
        <small>
          A game is rated when two or more people play it without bots or hints. A rating is provisional for
          its first {ESTABLISHED_AFTER} games.
        </small>
        {ratings.length === 0 ? (
          <p>
            Nobody is rated yet. <a href="/games/new">Invite a friend</a> to be the first.
          </p>
        ) : (
          <table className="linked">
            <TableHead columns={["Player", "Games", "Rating"]} />
            <tbody>
              {ratings.map(({ name, rating, games, isEstablished }) => (
                <tr key={name}>
                  {player(
                    name,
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
                        provisional
                      </small>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </section>
      {scores("Best this week", "Without hints, since Monday 00:00 UTC.", thisWeek)}
      {scores("Best of all time", "Without hints.", allTime)}
    </Shell>
  );
}
