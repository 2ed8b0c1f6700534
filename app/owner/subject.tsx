import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import type { LinkLine } from "@/app/_ui/link-list";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { Subject } from "@/lib/owner/players";
import { sanctionAction } from "./actions";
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

/** Each button is one press, since another takes it back. */
export function SanctionButtons({ subject, path }: { subject: Subject; path: string }): ReactNode {
  const { t } = words();
  const deeds = [
    subject.formerNames.length > 0 ? "restore-name" : "rename",
    subject.silencedAt === null ? "silence" : "lift-silence",
    subject.suspendedAt === null ? "suspend" : "lift-suspension",
  ] as const;
  return (
    <ButtonForm action={sanctionAction} className={styles.buttons}>
      <input type="hidden" name="userId" value={subject.id} />
      <input type="hidden" name="from" value={subject.player.name ?? ""} />
      <input type="hidden" name="next" value={path} />
      {deeds
        .filter((deed) => deed !== "suspend" || !subject.isOwner)
        .map((deed) => (
          <button key={deed} className="button" name="deed" value={deed}>
            {t(`owner.do.${deed}`)}
          </button>
        ))}
    </ButtonForm>
  );
}
