import type { ReactNode } from "react";
import { LinkList } from "@/app/_ui/link-list";
import { Named } from "@/app/_ui/named";
import { TableHead } from "@/app/_ui/table-head";
import { clubPath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import type { LeagueEnding, LeagueRow, LeagueView } from "@/lib/clubs/league-view";
import { isNamed } from "@/lib/core/rules/rule-sets";
import { wordWhatIsSpecial } from "@/lib/words/rules";
import { Who } from "../who";

function wordTitle(champions: LeagueEnding["champions"]): string {
  const { t, nameOf, listOf } = words();
  const names = listOf(champions.map(nameOf));
  return champions.length > 1 ? t("league.champions", { names }) : t("league.champion", { name: names });
}

/** One line that says where a league stands. */
export function LeagueStatus({
  league: { status, round, rounds, champions },
}: {
  league: LeagueView;
}): ReactNode {
  if (champions.length === 0) return <p>{words().t(`league.status.${status}`, { round, rounds })}</p>;
  return (
    <p className="notice">
      <b>
        <Named text={wordTitle(champions)} players={champions} />
      </b>
    </p>
  );
}

export async function OnHoliday({ league: { away } }: { league: LeagueView }): Promise<ReactNode> {
  const { t, nameOf, inTimeZone } = words();
  const { viewer } = await visit();
  const sentences = away.map(({ player, until }) =>
    t("holiday.backAt", { name: nameOf(player), moment: inTimeZone(until, "moment", viewer?.timeZone) }),
  );
  return (
    away.length > 0 && (
      <p>
        <Named
          text={[...sentences, t("league.waits")].join(" ")}
          players={away.map(({ player }) => player)}
        />
      </p>
    )
  );
}

export async function EarlierLeagues({
  clubId,
  league: { earlier },
}: {
  clubId: string;
  league: LeagueView;
}): Promise<ReactNode> {
  const { t, inTimeZone } = words();
  const { viewer } = await visit();
  return (
    earlier.length > 0 && (
      <section className="paper stack">
        <h2>{t("league.earlier")}</h2>
        <LinkList
          lines={earlier.map(({ number, status, endedAt, champions }) => ({
            href: `${clubPath(clubId)}/leagues/${number}`,
            title: t("league.title", { number }),
            detail: [
              inTimeZone(endedAt ?? 0, "date", viewer?.timeZone),
              champions.length > 0
                ? wordTitle(champions)
                : t(`league.status.${status === "cancelled" ? status : "finished"}`),
            ].join(" · "),
          }))}
        />
      </section>
    )
  );
}

export function LeagueTable({ rows, isFull }: { rows: readonly LeagueRow[]; isFull?: boolean }): ReactNode {
  const { t, decimal } = words();
  return (
    <table className="linked">
      <TableHead columns={[t("leaderboard.player"), t("league.played"), t("league.points")]} />
      <tbody>
        {rows.map(({ player, place, isMe, hasLeft, played, average, points }, index) => (
          <tr key={index} className={isMe ? "mine" : undefined}>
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
  const { t, gameName } = words();
  return (
    <p>
      {t("league.terms", {
        rules: gameName(rules),
        rated: isNamed(rules) ? "yes" : "no",
        days: deadlineDays,
      })}{" "}
      {wordWhatIsSpecial(words(), rules)}
    </p>
  );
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
