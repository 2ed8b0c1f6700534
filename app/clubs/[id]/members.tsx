import type { ReactNode } from "react";
import { Faces } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { LinkReach } from "@/app/_ui/link-reach";
import { ShareButton } from "@/app/_ui/share";
import { ShareLink, shareWords } from "@/app/_ui/share-link";
import { words } from "@/app/_web/visit";
import { challengeAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { Who } from "@/app/clubs/who";
import type { ClubView } from "@/lib/clubs/view";
import styles from "../clubs.module.css";
import { ShowAll } from "./show-all";

const MOST_FACES = 6;

/** The members' faces, and the link for more. Someone who is alone has nothing to do but send it. */
export function Company({
  club: { name, size, members },
  link,
}: {
  club: ClubView;
  link: string;
}): ReactNode {
  const { t } = words();
  const title = t("club.shareTitle", { club: name });
  return size === 1 ? (
    <section className="paper stack">
      <h2>{t("club.invite")}</h2>
      <ShareLink link={link} label={t("club.link")} title={title} />
      <LinkReach />
    </section>
  ) : (
    <div className={styles.company}>
      <a href="#members">
        <Faces
          players={members.rows.slice(0, MOST_FACES).map(({ player }) => player)}
          label={t("club.size", { size })}
        />
      </a>
      <ShareButton
        className="button"
        shared={{ url: link }}
        label={t("club.link")}
        said={{ ...shareWords("link", title), share: t("lobby.invite") }}
      >
        <LinkReach />
      </ShareButton>
    </div>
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
          {club.members.rows.map(({ player, handle, isMe, isOwner }) => (
            <tr key={handle}>
              <Who player={player} note={isOwner ? t("club.owner") : undefined} />
              <td>
                {!isMe && (
                  <button
                    className="button"
                    name="player"
                    value={handle}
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
