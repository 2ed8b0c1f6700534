import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { clubPath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { Wins } from "@/app/clubs/wins";
import type { ClubView } from "@/lib/clubs/view";
import styles from "../clubs.module.css";
import { ShowAll } from "./show-all";

export function TallySheet({ club, isMonth }: { club: ClubView; isMonth?: boolean }): ReactNode {
  const { t, plainNameOf } = words();
  const { id, tally, today } = club;
  const [leader] = today.rows;
  const records = [
    { label: t("tally.best"), ...tally.best },
    { label: t("tally.run"), ...tally.run },
    { label: t("tally.today"), player: leader?.player, value: leader?.total },
  ].flatMap(({ label, player, value }) => (player ? { label, player, value } : []));
  return (
    <>
      <section id="tally" className="paper stack tally">
        <header>
          <h2>{t("tally.wins")}</h2>
          <nav aria-label={t("tally.wins")}>
            <a href={clubPath(id)} aria-current={!isMonth || undefined}>
              {t("tally.allTime")}
            </a>
            <a href={withQuery(clubPath(id), { wins: "month" })} aria-current={isMonth === true || undefined}>
              {t("club.month")}
            </a>
          </nav>
        </header>
        <Wins tally={tally} />
        {tally.wins.hasMore && <ShowAll club={club} anchor="tally" />}
      </section>
      {records.length > 0 && (
        <dl className={styles.records}>
          {records.map(({ label, player, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <Avatar player={player} /> <b>{value}</b>{" "}
                <Named text={plainNameOf(player)} players={[player]} />
              </dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
