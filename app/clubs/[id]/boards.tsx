import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { LinkList } from "@/app/_ui/link-list";
import { TableHead } from "@/app/_ui/table-head";
import { clubPath, gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { ClubView, Excerpt, Score } from "@/lib/clubs/view";
import { challengeAction } from "../actions";
import { ClubFields } from "../club-form";
import styles from "../clubs.module.css";
import { Who } from "../who";

function ShowAll({ club, anchor }: { club: ClubView; anchor: string }): ReactNode {
  return (
    <a className="quiet" href={`${clubPath(club.id)}?show=all#${anchor}`}>
      {words().t("club.showAll")}
    </a>
  );
}

function Scores({ scores, withDays }: { scores: Excerpt<Score>; withDays?: boolean }): ReactNode {
  const { t } = words();
  const columns = withDays ? [t("club.days"), t("club.total")] : [t("common.score")];
  return (
    <table className="linked">
      <TableHead columns={[t("leaderboard.player"), ...columns]} />
      <tbody>
        {scores.rows.map(({ player, place, isMe, days, total }) => (
          <tr key={player.name} className={isMe ? styles.me : undefined}>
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

export function Daily({ club }: { club: ClubView }): ReactNode {
  const { t } = words();
  const { today, month, hasPlayedToday } = club;
  return (
    <>
      <section id="today" className="paper stack">
        <h2>{t("club.today")}</h2>
        {today.rows.length > 0 ? <Scores scores={today} /> : <p>{t("club.noToday")}</p>}
        {today.hasMore && <ShowAll club={club} anchor="today" />}
        {!hasPlayedToday && (
          <a className="button" href="/daily">
            {t("club.playToday")}
          </a>
        )}
      </section>
      <section id="month" className="paper stack">
        <h2>{t("club.month")}</h2>
        <small>{t("club.monthNote")}</small>
        {month.rows.length > 0 ? <Scores scores={month} withDays /> : <p>{t("club.noMonth")}</p>}
        {month.hasMore && <ShowAll club={club} anchor="month" />}
      </section>
    </>
  );
}

export function LatestGames({ club: { games, now } }: { club: ClubView }): ReactNode {
  const { t, ago, listOf, nameOf } = words();
  return (
    <section className="paper stack">
      <h2>{t("club.games")}</h2>
      {games.length === 0 ? (
        <p>{t("club.noGames")}</p>
      ) : (
        <LinkList
          lines={games.map(({ id, endedAt, seats }) => ({
            href: gamePath(id),
            title: listOf(
              seats.map(({ player, total, isOut }) => {
                const name = nameOf(player);
                if (isOut) return t("club.seatOut", { name });
                return total > 0 ? t("club.seat", { name, total }) : name;
              }),
            ),
            detail: ago(endedAt, now),
          }))}
        />
      )}
    </section>
  );
}

export function Members({ club }: { club: ClubView }): ReactNode {
  const { t, nameOf } = words();
  return (
    <ButtonForm id="members" action={challengeAction} className="paper stack">
      <h2>{t("club.members")}</h2>
      <ClubFields clubId={club.id} />
      <table className={`linked ${styles.tight}`}>
        <tbody>
          {club.members.rows.map(({ player, isMe, isOwner }) => (
            <tr key={player.name}>
              <Who player={player} note={isOwner ? t("club.owner") : undefined} />
              <td>
                {!isMe && (
                  <button
                    className="button"
                    name="player"
                    value={player.name ?? ""}
                    aria-label={t("club.challengeName", { name: nameOf(player) })}
                  >
                    {t("club.challenge")}
                  </button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {club.members.hasMore && <ShowAll club={club} anchor="members" />}
    </ButtonForm>
  );
}
