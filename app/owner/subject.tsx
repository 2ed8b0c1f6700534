import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import type { LinkLine } from "@/app/_ui/link-list";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { Subject } from "@/lib/owner/players";
import { sanctionAction } from "./actions";
import type { SanctionDeed } from "./forms";
import styles from "./owner.module.css";

/** A player in a list, with what holds for them. */
export function lineOf({
  id,
  player,
  isOwner,
  silencedAt,
  suspendedAt,
  formerNames,
  createdAt,
}: Subject): LinkLine {
  const { t, nameOf, inTimeZone } = words();
  const states = [
    isOwner && t("owner.is.owner"),
    suspendedAt !== null && t("owner.is.suspended"),
    silencedAt !== null && t("owner.is.silenced"),
    formerNames.length > 0 && t("owner.is.renamed"),
  ].filter(Boolean);
  return {
    href: `/owner/players/${id}`,
    picture: <Avatar player={player} />,
    title: <Named text={nameOf(player)} players={[player]} />,
    detail: (
      <>
        {t("owner.since", { date: inTimeZone(createdAt, "date") })}{" "}
        {states.length > 0 && <b role="status">{`· ${states.join(" · ")}`}</b>}
      </>
    ),
  };
}

/** Each is one press, since it can be taken back. No button turns into its opposite, which a double tap would press. */
export function SanctionButtons({ subject, path }: { subject: Subject; path: string }): ReactNode {
  const { t } = words();
  const { id, player, isOwner, hasPlainName, formerNames } = subject;
  const [isSilenced, isSuspended] = [subject.silencedAt !== null, subject.suspendedAt !== null];
  const button = (deed: SanctionDeed, isDone = false): ReactNode => (
    <button className="button" name="deed" value={deed} disabled={isDone}>
      {t(`owner.do.${deed}`)}
    </button>
  );
  return (
    <ButtonForm action={sanctionAction} className="stack">
      <input type="hidden" name="userId" value={id} />
      <input type="hidden" name="from" value={player.name ?? ""} />
      <input type="hidden" name="next" value={path} />
      <div className={styles.buttons}>
        {button("rename", hasPlainName)}
        {button("silence", isSilenced)}
        {button("suspend", isSuspended || isOwner)}
      </div>
      {isSuspended && <p className="small-print">{t("owner.canReturn")}</p>}
      <div className={styles.buttons}>
        {formerNames.length > 0 && button("restore-name")}
        {isSilenced && button("lift-silence")}
        {isSuspended && button("lift-suspension")}
      </div>
    </ButtonForm>
  );
}
