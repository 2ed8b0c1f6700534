import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { HeadToHead } from "@/db/queries/stats";
import type { Player } from "@/lib/core/game/players";
import styles from "./profile.module.css";

/** The visitor's own head-to-head with this player, whose side the record is from. */
export function Duel({
  me,
  player,
  record: { games, ahead, behind },
}: {
  me: Player;
  player: Player;
  record: HeadToHead;
}): ReactNode {
  const { t, nameOf } = words();
  return (
    <section className={`paper ${styles.duel}`} aria-label={t("rivals.ours")}>
      <p aria-hidden>
        <Avatar player={me} />
        <b>{`${behind} – ${ahead}`}</b>
        <Avatar player={player} />
      </p>
      <p>
        <Named
          text={t("rivals.duel", { games, mine: behind, theirs: ahead, name: nameOf(player) })}
          players={[player]}
        />
      </p>
    </section>
  );
}
